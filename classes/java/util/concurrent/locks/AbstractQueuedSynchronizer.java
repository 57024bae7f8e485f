package java.util.concurrent.locks;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Waits;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Every release wakes all waiters, so the one with the highest priority tries first. */
@SuppressWarnings("serial")
public abstract class AbstractQueuedSynchronizer extends AbstractOwnableSynchronizer {
    /** Waiting threads in order of arrival, and the monitor that they wait on. */
    private final ArrayList<Thread> queue = new ArrayList<>();
    private volatile int state;
    private int exclusiveWaiters;

    protected AbstractQueuedSynchronizer() {}

    protected final int getState() {
        return state;
    }

    protected final void setState(int value) {
        state = value;
    }

    /** Atomic, as it makes no call. */
    protected final boolean compareAndSetState(int expected, int value) {
        if (state != expected) {
            return false;
        }
        state = value;
        return true;
    }

    protected boolean tryAcquire(int amount) {
        throw Checks.unsupported();
    }

    protected boolean tryRelease(int amount) {
        throw Checks.unsupported();
    }

    protected int tryAcquireShared(int amount) {
        throw Checks.unsupported();
    }

    protected boolean tryReleaseShared(int amount) {
        throw Checks.unsupported();
    }

    protected boolean isHeldExclusively() {
        throw Checks.unsupported();
    }

    private boolean attempt(int amount, boolean shared) {
        return shared ? tryAcquireShared(amount) >= 0 : tryAcquire(amount);
    }

    private boolean obtain(int amount, boolean shared, long nanos, boolean interruptible)
            throws InterruptedException {
        if (interruptible) {
            Waits.checkInterrupt();
        }
        if (attempt(amount, shared)) {
            return true;
        }
        Thread current = Thread.currentThread();
        boolean interrupted = false;
        synchronized (queue) {
            queue.add(current);
            exclusiveWaiters += shared ? 0 : 1;
            try {
                while (!attempt(amount, shared)) {
                    if (nanos <= 0) {
                        return false;
                    }
                    try {
                        nanos = Waits.await(queue, nanos);
                    } catch (InterruptedException interrupt) {
                        if (interruptible) {
                            throw interrupt;
                        }
                        interrupted = true;
                    }
                }
                return true;
            } finally {
                queue.remove(current);
                exclusiveWaiters -= shared ? 0 : 1;
                queue.notifyAll();
                if (interrupted) {
                    current.interrupt();
                }
            }
        }
    }

    private void obtain(int amount, boolean shared) {
        try {
            obtain(amount, shared, Waits.FOREVER, false);
        } catch (InterruptedException impossible) {
            throw new InternalError();
        }
    }

    private boolean wake(boolean released) {
        if (released && !queue.isEmpty()) {
            synchronized (queue) {
                queue.notifyAll();
            }
        }
        return released;
    }

    public final void acquire(int amount) {
        if (!tryAcquire(amount)) {
            obtain(amount, false);
        }
    }

    public final void acquireInterruptibly(int amount) throws InterruptedException {
        obtain(amount, false, Waits.FOREVER, true);
    }

    public final boolean tryAcquireNanos(int amount, long nanos) throws InterruptedException {
        return obtain(amount, false, nanos, true);
    }

    public final boolean release(int amount) {
        return wake(tryRelease(amount));
    }

    public final void acquireShared(int amount) {
        obtain(amount, true);
    }

    public final void acquireSharedInterruptibly(int amount) throws InterruptedException {
        obtain(amount, true, Waits.FOREVER, true);
    }

    public final boolean tryAcquireSharedNanos(int amount, long nanos) throws InterruptedException {
        return obtain(amount, true, nanos, true);
    }

    public final boolean releaseShared(int amount) {
        return wake(tryReleaseShared(amount));
    }

    public final boolean hasQueuedThreads() {
        return !queue.isEmpty();
    }

    public final int getQueueLength() {
        return queue.size();
    }

    public final Thread getFirstQueuedThread() {
        synchronized (queue) {
            return queue.isEmpty() ? null : queue.get(0);
        }
    }

    public final boolean isQueued(Thread thread) {
        return getQueuedThreads().contains(Objects.requireNonNull(thread));
    }

    public final boolean hasQueuedPredecessors() {
        Thread first = getFirstQueuedThread();
        return first != null && first != Thread.currentThread();
    }

    public final Collection<Thread> getQueuedThreads() {
        synchronized (queue) {
            return new ArrayList<>(queue);
        }
    }

    final boolean hasExclusiveWaiters() {
        return exclusiveWaiters > 0;
    }

    public final boolean owns(ConditionObject condition) {
        return condition.owner() == this;
    }

    public final boolean hasWaiters(ConditionObject condition) {
        return getWaitQueueLength(condition) > 0;
    }

    public final int getWaitQueueLength(ConditionObject condition) {
        Checks.argument(owns(condition), "Not owner");
        condition.requireLock();
        return condition.waiters.size();
    }

    public class ConditionObject implements Condition, Serializable {
        /** A thread has been signalled once it is no longer here. */
        private final ArrayList<Thread> waiters = new ArrayList<>();

        public ConditionObject() {}

        private Object owner() {
            return AbstractQueuedSynchronizer.this;
        }

        private void requireLock() {
            if (!isHeldExclusively()) {
                throw new IllegalMonitorStateException();
            }
        }

        /** Returns whether a signal ended the wait. An interrupt is left pending unless it ended the wait. */
        private boolean pause(long nanos, boolean interruptible) throws InterruptedException {
            if (interruptible) {
                Waits.checkInterrupt();
            }
            requireLock();
            Thread current = Thread.currentThread();
            int held = state;
            boolean interrupted = false;
            boolean signalled;
            synchronized (waiters) {
                waiters.add(current);
            }
            release(held);
            synchronized (waiters) {
                while (nanos > 0 && !(interrupted && interruptible) && waiters.contains(current)) {
                    try {
                        nanos = Waits.await(waiters, nanos);
                    } catch (InterruptedException interrupt) {
                        interrupted = true;
                    }
                }
                signalled = !waiters.remove(current);
            }
            acquire(held);
            if (interrupted && interruptible && !signalled) {
                throw new InterruptedException();
            }
            if (interrupted) {
                current.interrupt();
            }
            return signalled;
        }

        public final void await() throws InterruptedException {
            pause(Waits.FOREVER, true);
        }

        public final void awaitUninterruptibly() {
            try {
                pause(Waits.FOREVER, false);
            } catch (InterruptedException impossible) {
                throw new InternalError();
            }
        }

        public final long awaitNanos(long nanos) throws InterruptedException {
            long start = System.nanoTime();
            pause(nanos, true);
            return Math.max(nanos, 0) - (System.nanoTime() - start);
        }

        public final boolean await(long timeout, TimeUnit unit) throws InterruptedException {
            return pause(unit.toNanos(timeout), true);
        }

        public final boolean awaitUntil(Date deadline) throws InterruptedException {
            return await(deadline.getTime() - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
        }

        public final void signal() {
            requireLock();
            synchronized (waiters) {
                if (!waiters.isEmpty()) {
                    waiters.remove(0);
                }
                waiters.notifyAll();
            }
        }

        public final void signalAll() {
            requireLock();
            synchronized (waiters) {
                waiters.clear();
                waiters.notifyAll();
            }
        }
    }
}
