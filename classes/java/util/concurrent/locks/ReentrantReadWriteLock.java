package java.util.concurrent.locks;

import barebean.internal.collections.Checks;
import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

@SuppressWarnings("serial")
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final SharedOwnership ownership;
    private final ReadLock reading;
    private final WriteLock writing;

    public ReentrantReadWriteLock() {
        this(false);
    }

    public ReentrantReadWriteLock(boolean fair) {
        ownership = new SharedOwnership(fair);
        reading = new ReadLock(this);
        writing = new WriteLock(this);
    }

    public ReadLock readLock() {
        return reading;
    }

    public WriteLock writeLock() {
        return writing;
    }

    public final boolean isFair() {
        return ownership.queue.isFair();
    }

    public int getReadLockCount() {
        return ownership.readHolds();
    }

    public boolean isWriteLocked() {
        return ownership.getState() != 0;
    }

    public boolean isWriteLockedByCurrentThread() {
        return ownership.isHeldExclusively();
    }

    public int getWriteHoldCount() {
        return ownership.ownHolds();
    }

    public int getReadHoldCount() {
        return ownership.ownReadHolds();
    }

    public final boolean hasQueuedThreads() {
        return ownership.hasQueuedThreads();
    }

    public final int getQueueLength() {
        return ownership.getQueueLength();
    }

    protected Thread getOwner() {
        return ownership.getExclusiveOwnerThread();
    }

    public final boolean hasQueuedThread(Thread thread) {
        return ownership.isQueued(thread);
    }

    protected Collection<Thread> getQueuedThreads() {
        return ownership.getQueuedThreads();
    }

    public boolean hasWaiters(Condition condition) {
        return ownership.hasWaiters(Ownership.asOwn(condition));
    }

    public int getWaitQueueLength(Condition condition) {
        return ownership.getWaitQueueLength(Ownership.asOwn(condition));
    }

    protected Collection<Thread> getWaitingThreads(Condition condition) {
        return ownership.getWaitingThreads(Ownership.asOwn(condition));
    }

    public String toString() {
        return super.toString() + "[Write locks = " + ownership.getState() + ", Read locks = " + ownership.readHolds()
                + "]";
    }

    public static class ReadLock implements Lock, Serializable {
        private final SharedOwnership ownership;

        protected ReadLock(ReentrantReadWriteLock lock) {
            ownership = lock.ownership;
        }

        public void lock() {
            ownership.acquireShared(1);
        }

        public void lockInterruptibly() throws InterruptedException {
            ownership.acquireSharedInterruptibly(1);
        }

        public boolean tryLock() {
            return ownership.takeShared();
        }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return ownership.tryAcquireSharedNanos(1, unit.toNanos(timeout));
        }

        public void unlock() {
            ownership.releaseShared(1);
        }

        public Condition newCondition() {
            throw Checks.unsupported();
        }

        public String toString() {
            return super.toString() + "[Read locks = " + ownership.readHolds() + "]";
        }
    }

    public static class WriteLock implements Lock, Serializable {
        private final SharedOwnership ownership;

        protected WriteLock(ReentrantReadWriteLock lock) {
            ownership = lock.ownership;
        }

        public void lock() {
            ownership.acquire(1);
        }

        public void lockInterruptibly() throws InterruptedException {
            ownership.acquireInterruptibly(1);
        }

        public boolean tryLock() {
            return ownership.take(1);
        }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return ownership.tryAcquireNanos(1, unit.toNanos(timeout));
        }

        public void unlock() {
            ownership.release(1);
        }

        public Condition newCondition() {
            return ownership.new ConditionObject();
        }

        public boolean isHeldByCurrentThread() {
            return ownership.isHeldExclusively();
        }

        public int getHoldCount() {
            return ownership.ownHolds();
        }

        public String toString() {
            return super.toString() + ownership.describe();
        }
    }
}
