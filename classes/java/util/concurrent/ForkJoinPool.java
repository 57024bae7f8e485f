package java.util.concurrent;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** A fixed pool of daemon threads with one queue. A thread that joins a task which has not started runs it. */
public class ForkJoinPool extends AbstractExecutorService {
    private static ForkJoinPool common;

    private final ThreadPoolExecutor workers;

    private final class Worker extends Thread {
        Worker(Runnable work) {
            super(work, "ForkJoinPool-worker");
            setDaemon(true);
        }

        ForkJoinPool pool() {
            return ForkJoinPool.this;
        }
    }

    public ForkJoinPool() {
        this(1);
    }

    public ForkJoinPool(int parallelism) {
        workers = new ThreadPoolExecutor(
                parallelism, parallelism, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Worker::new);
        workers.allowCoreThreadTimeOut(true);
    }

    public static synchronized ForkJoinPool commonPool() {
        if (common == null) {
            common = new ForkJoinPool();
        }
        return common;
    }

    public static int getCommonPoolParallelism() {
        return 1;
    }

    static ForkJoinPool current() {
        return Thread.currentThread() instanceof Worker worker && !worker.pool().isShutdown() ? worker.pool()
                                                                                              : commonPool();
    }

    public int getParallelism() {
        return workers.getCorePoolSize();
    }

    public <T> T invoke(ForkJoinTask<T> task) {
        return submit(task).join();
    }

    public void execute(ForkJoinTask<?> task) {
        // Tasks that were joined meanwhile would otherwise fill a small heap.
        for (Iterator<Runnable> queued = workers.getQueue().iterator(); queued.hasNext();) {
            if (queued.next() instanceof Forked forked && forked.task.isDone()) {
                queued.remove();
            }
        }
        execute(new Forked(Objects.requireNonNull(task)));
    }

    private record Forked(ForkJoinTask<?> task) implements Runnable {
        public void run() {
            task.runOnce();
        }
    }

    public void execute(Runnable task) {
        workers.execute(task);
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        execute(task);
        return task;
    }

    @Override
    public <T> ForkJoinTask<T> submit(Callable<T> task) {
        return submit(ForkJoinTask.<T>adapt(task));
    }

    @Override
    public <T> ForkJoinTask<T> submit(Runnable task, T result) {
        return submit(ForkJoinTask.adapt(task, result));
    }

    @Override
    public ForkJoinTask<?> submit(Runnable task) {
        return submit(task, null);
    }

    public void shutdown() {
        if (this != common) {
            workers.shutdown();
        }
    }

    public List<Runnable> shutdownNow() {
        for (Runnable dropped : this == common ? List.<Runnable>of() : workers.shutdownNow()) {
            if (dropped instanceof Forked forked) {
                forked.task.cancel(false);
            }
        }
        return List.of();
    }

    public boolean isShutdown() {
        return workers.isShutdown();
    }

    public boolean isTerminated() {
        return workers.isTerminated();
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return workers.awaitTermination(timeout, unit);
    }
}
