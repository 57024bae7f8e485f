package java.util.concurrent;

import barebean.internal.collections.Checks;
import java.io.Serializable;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

@SuppressWarnings("serial")
public class Semaphore implements Serializable {
    private final Permits permits = new Permits();

    private static final class Permits extends AbstractQueuedSynchronizer {
        boolean fair;
        int count;

        /** Atomic, as it makes no call. */
        boolean take(int wanted) {
            if (count < wanted) {
                return false;
            }
            count -= wanted;
            return true;
        }

        protected int tryAcquireShared(int wanted) {
            return !(fair && hasQueuedPredecessors()) && take(wanted) ? 1 : -1;
        }

        protected boolean tryReleaseShared(int given) {
            if (count + given < count) {
                throw new Error("Maximum permit count exceeded");
            }
            count += given;
            return true;
        }
    }

    public Semaphore(int count) {
        this(count, false);
    }

    public Semaphore(int count, boolean fair) {
        permits.count = count;
        permits.fair = fair;
    }

    private static int checked(int count) {
        Checks.argument(count >= 0);
        return count;
    }

    public void acquire() throws InterruptedException {
        permits.acquireSharedInterruptibly(1);
    }

    public void acquire(int count) throws InterruptedException {
        permits.acquireSharedInterruptibly(checked(count));
    }

    public void acquireUninterruptibly() {
        permits.acquireShared(1);
    }

    public void acquireUninterruptibly(int count) {
        permits.acquireShared(checked(count));
    }

    public boolean tryAcquire() {
        return permits.take(1);
    }

    public boolean tryAcquire(int count) {
        return permits.take(checked(count));
    }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, timeout, unit);
    }

    public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
        return permits.tryAcquireSharedNanos(checked(count), unit.toNanos(timeout));
    }

    public void release() {
        permits.releaseShared(1);
    }

    public void release(int count) {
        permits.releaseShared(checked(count));
    }

    public int availablePermits() {
        return permits.count;
    }

    public int drainPermits() {
        int count = permits.count;
        permits.count = 0;
        return count;
    }

    protected void reducePermits(int count) {
        checked(count);
        permits.count -= count;
    }

    public boolean isFair() {
        return permits.fair;
    }

    public final boolean hasQueuedThreads() {
        return permits.hasQueuedThreads();
    }

    public final int getQueueLength() {
        return permits.getQueueLength();
    }

    public String toString() {
        return super.toString() + "[Permits = " + permits.count + "]";
    }
}
