package java.util.concurrent;

import barebean.internal.concurrent.Outcome;
import barebean.internal.concurrent.Waits;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;

/** There is one core, so a task that is forked inside a pool waits to be joined or for a worker to be free. */
@SuppressWarnings("serial")
public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    private final Outcome<V> outcome = new Outcome<>();
    private boolean started;

    public ForkJoinTask() {}

    public abstract V getRawResult();

    protected abstract void setRawResult(V value);

    protected abstract boolean exec();

    public static ForkJoinTask<?> adapt(Runnable task) {
        return adapt(task, null);
    }

    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) {
        return adapt(Executors.callable(task, result));
    }

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) {
        Objects.requireNonNull(task);
        return new RecursiveTask<T>() {
            @Override
            protected T compute() {
                try {
                    return task.call();
                } catch (RuntimeException e) {
                    throw e;
                } catch (Exception e) {
                    throw new RuntimeException(e);
                }
            }
        };
    }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
        first.invoke();
        second.invoke();
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        invokeAll(Arrays.asList(tasks));
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        for (T task : tasks) {
            task.invoke();
        }
        return tasks;
    }

    /** Runs the task in this thread, unless it has been started. */
    final void runOnce() {
        synchronized (outcome) {
            if (started || outcome.done) {
                return;
            }
            started = true;
        }
        try {
            if (exec()) {
                outcome.set(null, null, false);
            }
        } catch (Throwable failure) {
            completeExceptionally(failure);
        }
    }

    public final ForkJoinTask<V> fork() {
        ForkJoinPool.current().execute(this);
        return this;
    }

    public final V invoke() {
        return join();
    }

    public final V join() {
        quietlyJoin();
        Throwable failure = getException();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new RuntimeException(failure);
        }
        return getRawResult();
    }

    public final void quietlyJoin() {
        runOnce();
        boolean interrupted = false;
        while (!outcome.done) {
            try {
                outcome.await(Waits.FOREVER);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public final V get() throws InterruptedException, ExecutionException {
        runOnce();
        outcome.await(Waits.FOREVER);
        return report();
    }

    public final V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        outcome.await(timeout, unit);
        return report();
    }

    private V report() throws ExecutionException {
        if (outcome.failure != null) {
            throw new ExecutionException(outcome.failure);
        }
        return join();
    }

    public void complete(V value) {
        setRawResult(value);
        outcome.set(null, null, false);
    }

    public void completeExceptionally(Throwable failure) {
        outcome.set(null, failure, false);
    }

    public boolean cancel(boolean interrupt) {
        outcome.set(null, null, true);
        return isCancelled();
    }

    public final boolean isDone() {
        return outcome.done;
    }

    public final boolean isCancelled() {
        return outcome.cancelled;
    }

    public final boolean isCompletedAbnormally() {
        return getException() != null;
    }

    public final boolean isCompletedNormally() {
        return isDone() && !isCompletedAbnormally();
    }

    public final Throwable getException() {
        return outcome.cancelled ? new CancellationException() : outcome.failure;
    }
}
