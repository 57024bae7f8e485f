package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Waits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

public abstract class AbstractExecutorService implements ExecutorService {
    public AbstractExecutorService() {}

    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return new FutureTask<>(task, result);
    }

    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new FutureTask<>(task);
    }

    private <T> Future<T> start(RunnableFuture<T> future) {
        execute(future);
        return future;
    }

    public Future<?> submit(Runnable task) {
        return start(newTaskFor(Objects.requireNonNull(task), null));
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return start(newTaskFor(Objects.requireNonNull(task), result));
    }

    public <T> Future<T> submit(Callable<T> task) {
        return start(newTaskFor(Objects.requireNonNull(task)));
    }

    private static void cancelAll(List<? extends Future<?>> futures) {
        for (Future<?> future : futures) {
            if (!future.isDone()) {
                future.cancel(true);
            }
        }
    }

    private static long left(long nanos, long start) {
        return nanos == Waits.FOREVER ? nanos : Math.max(nanos, 0) - (System.nanoTime() - start);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
            throws InterruptedException {
        return invokeAll(tasks, Waits.FOREVER, TimeUnit.NANOSECONDS);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        long nanos = unit.toNanos(timeout);
        long start = System.nanoTime();
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) {
                futures.add(newTaskFor(task));
            }
            for (Future<T> future : futures) {
                if (left(nanos, start) <= 0) {
                    return futures;
                }
                execute((Runnable) future);
            }
            for (Future<T> future : futures) {
                try {
                    if (nanos == Waits.FOREVER) {
                        future.get();
                    } else {
                        future.get(left(nanos, start), TimeUnit.NANOSECONDS);
                    }
                } catch (ExecutionException | CancellationException keptInTheFuture) {
                    continue;
                } catch (TimeoutException late) {
                    break;
                }
            }
            return futures;
        } finally {
            cancelAll(futures);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks)
            throws InterruptedException, ExecutionException {
        try {
            return invokeAny(tasks, Waits.FOREVER, TimeUnit.NANOSECONDS);
        } catch (TimeoutException impossible) {
            throw new InternalError();
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        long nanos = unit.toNanos(timeout);
        Checks.argument(!tasks.isEmpty());
        long start = System.nanoTime();
        List<Future<T>> futures = new ArrayList<>();
        CompletionService<T> service = new ExecutorCompletionService<>(this);
        Iterator<? extends Callable<T>> unstarted = tasks.iterator();
        try {
            // A task is started only while none has an answer.
            for (int failures = 0;;) {
                Future<T> future = service.poll();
                if (future == null && unstarted.hasNext()) {
                    futures.add(service.submit(unstarted.next()));
                    continue;
                }
                if (future == null && (future = service.poll(left(nanos, start), TimeUnit.NANOSECONDS)) == null) {
                    throw new TimeoutException();
                }
                try {
                    return future.get();
                } catch (ExecutionException | CancellationException failure) {
                    if (++failures == futures.size() && !unstarted.hasNext()) {
                        throw failure instanceof ExecutionException last ? last : new ExecutionException(failure);
                    }
                }
            }
        } finally {
            cancelAll(futures);
        }
    }
}
