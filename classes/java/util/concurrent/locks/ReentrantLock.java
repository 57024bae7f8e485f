package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

/** Unlike a monitor, this lock does not lend its waiters' priority to its owner. */
@SuppressWarnings("serial")
public class ReentrantLock implements Lock, Serializable {
    private final Ownership ownership;

    public ReentrantLock() {
        this(false);
    }

    public ReentrantLock(boolean fair) {
        ownership = new Ownership(fair);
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

    public int getHoldCount() {
        return ownership.ownHolds();
    }

    public boolean isHeldByCurrentThread() {
        return ownership.isHeldExclusively();
    }

    public boolean isLocked() {
        return ownership.getState() != 0;
    }

    public final boolean isFair() {
        return ownership.queue.isFair();
    }

    protected Thread getOwner() {
        return ownership.getExclusiveOwnerThread();
    }

    public final boolean hasQueuedThreads() {
        return ownership.hasQueuedThreads();
    }

    public final boolean hasQueuedThread(Thread thread) {
        return ownership.isQueued(thread);
    }

    public final int getQueueLength() {
        return ownership.getQueueLength();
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
        return super.toString() + ownership.describe();
    }
}
