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
    /** Null until it is forked or submitted. */
    ForkJoinPool pool;

    static final class Adapted<T> extends RecursiveTask<T> implements RunnableFuture<T> {
        private final Callable<? extends T> task;

        Adapted(Callable<? extends T> task) {
            this.task = Objects.requireNonNull(task);
        }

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

        public void run() {
            invoke();
        }
    }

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
        return new Adapted<>(task);
    }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
        invokeAll(Arrays.asList(first, second));
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        invokeAll(Arrays.asList(tasks));
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        tasks.forEach(Objects::requireNonNull);
        try {
            for (T task : tasks) {
                task.invoke();
            }
        } catch (RuntimeException | Error failure) {
            tasks.forEach(task -> task.cancel(false));
            throw failure;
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
            outcome.set(null, failure, false);
        }
    }

    /** Runs the task in place of waiting for a worker, where its pool allows that. */
    private void help(boolean isTimed) {
        if (pool != null && pool.takesHelp(isTimed)) {
            runOnce();
            pool.dropFinished();
        }
    }

    public final ForkJoinTask<V> fork() {
        ForkJoinPool own = ForkJoinPool.current();
        (own != null ? own : ForkJoinPool.commonPool()).fork(this);
        return this;
    }

    public final V invoke() {
        runOnce();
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
        help(false);
        outcome.awaitUninterruptibly();
    }

    public final V get() throws InterruptedException, ExecutionException {
        Waits.checkInterrupt();
        help(false);
        outcome.await(Waits.FOREVER);
        return report();
    }

    public final V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        Waits.checkInterrupt();
        help(true);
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
        try {
            setRawResult(value);
            outcome.set(null, null, false);
        } catch (Throwable failure) {
            outcome.set(null, failure, false);
        }
    }

    public void completeExceptionally(Throwable failure) {
        boolean isUnchecked = failure instanceof RuntimeException || failure instanceof Error;
        outcome.set(null, isUnchecked ? failure : new RuntimeException(failure), false);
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
