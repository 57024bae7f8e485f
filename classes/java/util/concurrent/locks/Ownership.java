package java.util.concurrent.locks;

import barebean.internal.collections.Checks;
import java.util.Objects;

/** The state of a reentrant lock: the owner's holds are the synchronizer's state. */
@SuppressWarnings("serial")
class Ownership extends AbstractQueuedSynchronizer {
    Ownership(boolean fair) {
        super(fair);
    }

    static void checkLimit(boolean isWithin) {
        if (!isWithin) {
            throw new Error("Maximum lock count exceeded");
        }
    }

    synchronized boolean take(int holds) {
        if (!isHeldExclusively()) {
            if (getState() != 0) {
                return false;
            }
            setExclusiveOwnerThread(Thread.currentThread());
        }
        checkLimit(getState() + holds > 0);
        setState(getState() + holds);
        return true;
    }

    protected final boolean tryAcquire(int holds) {
        return (!queue.isFair() || isHeldExclusively() || !hasQueuedPredecessors()) && take(holds);
    }

    protected final boolean tryRelease(int holds) {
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

    protected final boolean isHeldExclusively() {
        return getExclusiveOwnerThread() == Thread.currentThread();
    }

    final int ownHolds() {
        return isHeldExclusively() ? getState() : 0;
    }

    static ConditionObject asOwn(Condition condition) {
        Checks.argument(Objects.requireNonNull(condition) instanceof ConditionObject, "not owner");
        return (ConditionObject) condition;
    }

    final String describe() {
        Thread owner = getExclusiveOwnerThread();
        return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]";
    }
}
