package java.util.concurrent;

import barebean.internal.collections.Checks;
import java.util.Objects;

@SuppressWarnings("unchecked")
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private int scheduled;
    private boolean periodicOutlives;
    private boolean delayedOutlives = true;
    private boolean removeOnCancel;

    public ScheduledThreadPoolExecutor(int coreSize) {
        this(coreSize, Executors.defaultThreadFactory());
    }

    public ScheduledThreadPoolExecutor(int coreSize, ThreadFactory factory) {
        this(coreSize, factory, new AbortPolicy());
    }

    public ScheduledThreadPoolExecutor(int coreSize, RejectedExecutionHandler handler) {
        this(coreSize, Executors.defaultThreadFactory(), handler);
    }

    public ScheduledThreadPoolExecutor(
            int coreSize, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(coreSize, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS,
                (BlockingQueue<Runnable>) (Object) new DelayQueue<>(new TaskHeap(), Integer.MAX_VALUE), factory, handler);
    }

    private final class Task<V> extends TaskHeap.Placed<V> implements RunnableScheduledFuture<V> {
        /** Positive for a fixed rate, negative for a fixed pause, zero to run once. */
        private final long period;
        private final int sequence = scheduled++;
        private long due;
        /** What is queued for it: itself, unless it was decorated. */
        private RunnableScheduledFuture<V> outer = this;

        Task(Callable<V> task, long delay, long period) {
            super(task);
            this.period = period;
            dueIn(delay);
        }

        private void dueIn(long nanos) {
            due = System.nanoTime() + Math.max(0, Math.min(nanos, Long.MAX_VALUE >> 2));
        }

        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            if (other instanceof Task<?> task) {
                return due != task.due ? Long.signum(due - task.due)
                                       : Integer.signum(sequence - task.sequence);
            }
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }

        public boolean isPeriodic() {
            return period != 0;
        }

        public boolean cancel(boolean interrupt) {
            boolean cancelled = super.cancel(interrupt);
            if (cancelled && removeOnCancel) {
                remove(this);
            }
            return cancelled;
        }

        public void run() {
            if (!mayRun(this)) {
                cancel(false);
            } else if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                if (period > 0) {
                    due += Math.min(period, Long.MAX_VALUE >> 2);
                } else {
                    dueIn(-period);
                }
                if (!enqueue(outer, periodicOutlives)) {
                    outer.cancel(false);
                }
            }
        }
    }

    private boolean mayRun(RunnableScheduledFuture<?> task) {
        return !isShutdown()
                || !isStopped()
                && (task.isPeriodic() ? periodicOutlives : delayedOutlives || task.getDelay(TimeUnit.NANOSECONDS) <= 0);
    }

    private <V> ScheduledFuture<V> start(RunnableScheduledFuture<V> task) {
        if (!enqueue(task, false)) {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        }
        return task;
    }

    private ScheduledFuture<?> start(Runnable runnable, long delay, long period) {
        Task<Object> task = new Task<>(Executors.callable(runnable), delay, period);
        task.outer = decorateTask(runnable, task);
        return start(task.outer);
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable runnable, RunnableScheduledFuture<V> task) {
        return task;
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> callable, RunnableScheduledFuture<V> task) {
        return task;
    }

    final void draining() {
        for (Runnable queued : getQueue()) {
            RunnableScheduledFuture<?> task = (RunnableScheduledFuture<?>) queued;
            if ((task.isCancelled() || !mayRun(task)) && getQueue().remove(task)) {
                task.cancel(false);
            }
        }
    }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return start(task, unit.toNanos(delay), 0);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return start(decorateTask(task, new Task<>(task, unit.toNanos(delay), 0)));
    }

    private static long checkedPeriod(Runnable task, long period, TimeUnit unit) {
        long nanos = unit.toNanos(period);
        Objects.requireNonNull(task);
        Checks.argument(period > 0);
        return nanos;
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return start(task, unit.toNanos(delay), checkedPeriod(task, period, unit));
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        return start(task, unit.toNanos(delay), -checkedPeriod(task, pause, unit));
    }

    public void execute(Runnable task) {
        schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    public Future<?> submit(Runnable task) {
        return schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return schedule(Executors.callable(task, result), 0, TimeUnit.NANOSECONDS);
    }

    public <T> Future<T> submit(Callable<T> task) {
        return schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean value) {
        periodicOutlives = value;
        if (isShutdown()) {
            shutdown();
        }
    }

    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() {
        return periodicOutlives;
    }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean value) {
        delayedOutlives = value;
        if (isShutdown()) {
            shutdown();
        }
    }

    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() {
        return delayedOutlives;
    }

    public void setRemoveOnCancelPolicy(boolean value) {
        removeOnCancel = value;
    }

    public boolean getRemoveOnCancelPolicy() {
        return removeOnCancel;
    }
}
