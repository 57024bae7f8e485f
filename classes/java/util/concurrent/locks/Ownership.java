package java.util.concurrent.locks;

import barebean.internal.collections.Checks;
import java.util.ArrayList;
import java.util.Objects;

/** The state of a reentrant lock: the owner's holds are the synchronizer's state, and readers are listed. */
@SuppressWarnings("serial")
final class Ownership extends AbstractQueuedSynchronizer {
    final boolean fair;
    /** A thread for each read hold, or null for a lock that has no read side. */
    private final ArrayList<Thread> readers;

    Ownership(boolean fair, ArrayList<Thread> readers) {
        this.fair = fair;
        this.readers = readers;
    }

    synchronized boolean take(int holds) {
        if (!isHeldExclusively()) {
            if (getState() != 0 || readers != null && !readers.isEmpty()) {
                return false;
            }
            setExclusiveOwnerThread(Thread.currentThread());
        }
        setState(getState() + holds);
        return true;
    }

    protected boolean tryAcquire(int holds) {
        return (!fair || isHeldExclusively() || !hasQueuedPredecessors()) && take(holds);
    }

    protected boolean tryRelease(int holds) {
        if (!isHeldExclusively()) {
            throw new IllegalMonitorStateException();
        }
        int left = getState() - holds;
        if (left == 0) {
            setExclusiveOwnerThread(null);
        }
        setState(left);
        return left == 0;
    }

    protected boolean isHeldExclusively() {
        return getExclusiveOwnerThread() == Thread.currentThread();
    }

    int ownHolds() {
        return isHeldExclusively() ? getState() : 0;
    }

    synchronized boolean takeShared() {
        return (getState() == 0 || isHeldExclusively()) && readers.add(Thread.currentThread());
    }

    /** A new reader lets waiting writers go first, so that they are not starved. */
    protected int tryAcquireShared(int unused) {
        boolean defers = (fair || hasExclusiveWaiters()) && hasQueuedPredecessors() && !isHeldExclusively()
                && ownReadHolds() == 0;
        return !defers && takeShared() ? 1 : -1;
    }

    protected synchronized boolean tryReleaseShared(int unused) {
        if (!readers.remove(Thread.currentThread())) {
            throw new IllegalMonitorStateException(
                    "attempt to unlock read lock, not locked by current thread");
        }
        return readers.isEmpty();
    }

    int readHolds() {
        return readers.size();
    }

    synchronized int ownReadHolds() {
        int count = 0;
        for (Thread reader : readers) {
            if (reader == Thread.currentThread()) {
                count++;
            }
        }
        return count;
    }

    int waitersOn(Condition condition) {
        Checks.argument(Objects.requireNonNull(condition) instanceof ConditionObject, "not owner");
        return getWaitQueueLength((ConditionObject) condition);
    }

    String describe() {
        Thread owner = getExclusiveOwnerThread();
        return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]";
    }
}
