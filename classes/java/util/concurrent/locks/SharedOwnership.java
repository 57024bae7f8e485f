package java.util.concurrent.locks;

/** The state of a read-write lock: the writer's as for any lock, and each reader's holds. */
@SuppressWarnings("serial")
final class SharedOwnership extends Ownership {
    private static final int MOST_HOLDS = 65535;

    /** Has a value only in a thread that holds the read lock. */
    private final ThreadLocal<int[]> ownReads = new ThreadLocal<>();
    private int reads;

    SharedOwnership(boolean fair) {
        super(fair);
    }

    @Override
    synchronized boolean take(int holds) {
        checkLimit(ownHolds() + holds <= MOST_HOLDS);
        return (reads == 0 || isHeldExclusively()) && super.take(holds);
    }

    synchronized boolean takeShared() {
        if (getState() != 0 && !isHeldExclusively()) {
            return false;
        }
        checkLimit(reads < MOST_HOLDS);
        int[] own = ownReads.get();
        if (own == null) {
            own = new int[1];
            ownReads.set(own);
        }
        own[0]++;
        reads++;
        return true;
    }

    /** A new reader lets a writer that is next go first, so that writers are not starved. */
    protected int tryAcquireShared(int unused) {
        boolean defers = queue.isFair() ? hasQueuedPredecessors() : firstWaitsExclusively();
        return (!defers || isHeldExclusively() || ownReadHolds() > 0) && takeShared() ? 1 : -1;
    }

    protected synchronized boolean tryReleaseShared(int unused) {
        if (ownReadHolds() == 0) {
            throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
        }
        if (--ownReads.get()[0] == 0) {
            ownReads.remove();
        }
        return --reads == 0;
    }

    int readHolds() {
        return reads;
    }

    int ownReadHolds() {
        int[] own = ownReads.get();
        if (own == null) {
            ownReads.remove();
        }
        return own == null ? 0 : own[0];
    }
}
