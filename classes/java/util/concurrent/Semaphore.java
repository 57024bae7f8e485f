package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.WaitQueue;
import barebean.internal.concurrent.Waiter;
import barebean.internal.concurrent.Waits;
import java.io.Serializable;
import java.util.Collection;

/** Threads switch only at calls and backward branches, so a change of the count with neither is atomic. */
@SuppressWarnings("serial")
public class Semaphore implements Serializable {
    private final WaitQueue queue;
    private volatile int permits;

    private final class Taker extends Waiter {
        private final int wanted;

        Taker(int wanted) {
            this.wanted = wanted;
        }

        @Override
        protected long attempt() {
            return take(wanted) ? 0 : Waits.FOREVER;
        }
    }

    public Semaphore(int count) {
        this(count, false);
    }

    public Semaphore(int count, boolean fair) {
        permits = count;
        queue = new WaitQueue(fair);
    }

    private static int checked(int count) {
        Checks.argument(count >= 0);
        return count;
    }

    private boolean take(int wanted) {
        if (permits < wanted) {
            return false;
        }
        permits -= wanted;
        return true;
    }

    private boolean obtain(int count, long nanos) throws InterruptedException {
        Waits.checkInterrupt();
        return !queue.forbidsBarging() && take(count) || new Taker(count).takeTurn(queue, nanos);
    }

    private void obtainUninterruptibly(int count) {
        if (queue.forbidsBarging() || !take(count)) {
            new Taker(count).takeTurn(queue, false, Waits.FOREVER, false);
        }
    }

    private void give(int count) {
        if (permits + count < permits) {
            throw new Error("Maximum permit count exceeded");
        }
        permits += count;
        queue.wakeFirst();
    }

    public void acquire() throws InterruptedException {
        obtain(1, Waits.FOREVER);
    }

    public void acquire(int count) throws InterruptedException {
        obtain(checked(count), Waits.FOREVER);
    }

    public void acquireUninterruptibly() {
        obtainUninterruptibly(1);
    }

    public void acquireUninterruptibly(int count) {
        obtainUninterruptibly(checked(count));
    }

    public boolean tryAcquire() {
        return take(1);
    }

    public boolean tryAcquire(int count) {
        return take(checked(count));
    }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return obtain(1, unit.toNanos(timeout));
    }

    public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
        return obtain(checked(count), unit.toNanos(timeout));
    }

    public void release() {
        give(1);
    }

    public void release(int count) {
        give(checked(count));
    }

    public int availablePermits() {
        return permits;
    }

    public int drainPermits() {
        int count = permits;
        permits = 0;
        return count;
    }

    protected void reducePermits(int count) {
        checked(count);
        if (permits - count > permits) {
            throw new Error("Permit count underflow");
        }
        permits -= count;
    }

    public boolean isFair() {
        return queue.isFair();
    }

    public final boolean hasQueuedThreads() {
        return queue.size() > 0;
    }

    public final int getQueueLength() {
        return queue.size();
    }

    protected Collection<Thread> getQueuedThreads() {
        return queue.threads();
    }

    public String toString() {
        return super.toString() + "[Permits = " + permits + "]";
    }
}
