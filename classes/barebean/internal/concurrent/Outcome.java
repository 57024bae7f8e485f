package barebean.internal.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The result of a future, set once, and the waiting for it. */
public final class Outcome<V> {
    public volatile boolean done;
    public V value;
    public Throwable failure;
    public boolean cancelled;

    /** Returns false if there is a result already. */
    public synchronized boolean set(V result, Throwable thrown, boolean isCancellation) {
        if (done) {
            return false;
        }
        value = result;
        failure = thrown;
        cancelled = isCancellation;
        done = true;
        notifyAll();
        return true;
    }

    public synchronized boolean await(long nanos) throws InterruptedException {
        if (!done) {
            Waits.checkInterrupt();
        }
        while (!done && nanos > 0) {
            nanos = Waits.await(this, nanos);
        }
        return done;
    }

    public void awaitUninterruptibly() {
        boolean interrupted = false;
        while (!done) {
            try {
                await(Waits.FOREVER);
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public void await(long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        if (!await(unit.toNanos(timeout))) {
            throw new TimeoutException();
        }
    }
}
