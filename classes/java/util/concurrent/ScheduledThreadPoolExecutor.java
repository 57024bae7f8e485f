package java.util.concurrent;

import barebean.internal.collections.Checks;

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
                (BlockingQueue<Runnable>) (Object) new DelayQueue<>(), factory, handler);
    }

    private final class Task<V> extends FutureTask<V> implements RunnableScheduledFuture<V> {
        /** Positive for a fixed rate, negative for a fixed pause, zero to run once. */
        private final long period;
        private final int sequence = scheduled++;
        private long due;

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
            if (period == 0) {
                super.run();
            } else if (isShutdown() && !periodicOutlives) {
                cancel(false);
            } else if (runAndReset()) {
                if (period > 0) {
                    due += Math.min(period, Long.MAX_VALUE >> 2);
                } else {
                    dueIn(-period);
                }
                if (!enqueue(this, periodicOutlives)) {
                    cancel(false);
                }
            }
        }
    }

    private <V> ScheduledFuture<V> start(Callable<V> callable, long delay, long period, TimeUnit unit) {
        Task<V> task = new Task<>(callable, unit.toNanos(delay), unit.toNanos(period));
        if (!enqueue(task, false)) {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        }
        return task;
    }

    final void draining() {
        for (Runnable queued : getQueue()) {
            RunnableScheduledFuture<?> task = (RunnableScheduledFuture<?>) queued;
            if ((task.isCancelled()
                        || (task.isPeriodic() ? !periodicOutlives
                                              : !delayedOutlives && task.getDelay(TimeUnit.NANOSECONDS) > 0))
                    && getQueue().remove(task)) {
                task.cancel(false);
            }
        }
    }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return start(Executors.callable(task), delay, 0, unit);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return start(task, delay, 0, unit);
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        Checks.argument(period > 0);
        return start(Executors.callable(task), delay, period, unit);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        Checks.argument(pause > 0);
        return start(Executors.callable(task), delay,
                -Math.min(pause, unit.convert(Long.MAX_VALUE >> 2, TimeUnit.NANOSECONDS)), unit);
    }

    public void execute(Runnable task) {
        schedule(task, 0, TimeUnit.NANOSECONDS);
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
