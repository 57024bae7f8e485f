package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Waits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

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
        return start(newTaskFor(task, null));
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return start(newTaskFor(task, result));
    }

    public <T> Future<T> submit(Callable<T> task) {
        return start(newTaskFor(task));
    }

    private static void cancelAll(List<? extends Future<?>> futures) {
        for (Future<?> future : futures) {
            future.cancel(true);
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
        long start = System.nanoTime();
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) {
                futures.add(start(newTaskFor(task)));
            }
            for (Future<T> future : futures) {
                try {
                    future.get(left(unit.toNanos(timeout), start), TimeUnit.NANOSECONDS);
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
        Checks.argument(!tasks.isEmpty());
        long start = System.nanoTime();
        List<Future<T>> futures = new ArrayList<>();
        CompletionService<T> service = new ExecutorCompletionService<>(this);
        try {
            for (Callable<T> task : tasks) {
                futures.add(service.submit(task));
            }
            for (int pending = futures.size();;) {
                Future<T> future = service.poll(left(unit.toNanos(timeout), start), TimeUnit.NANOSECONDS);
                if (future == null) {
                    throw new TimeoutException();
                }
                try {
                    return future.get();
                } catch (ExecutionException failure) {
                    if (--pending == 0) {
                        throw failure;
                    }
                }
            }
        } finally {
            cancelAll(futures);
        }
    }
}
