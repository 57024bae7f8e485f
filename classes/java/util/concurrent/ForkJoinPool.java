package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Waits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/** A fixed pool of daemon threads with one queue. A thread that joins a task which has not started runs it. */
public class ForkJoinPool extends AbstractExecutorService {
    private static final int MOST_WORKERS = 32767;
    private static final long POLL_NANOS = 1_000_000;
    private static ForkJoinPool common;

    private final LinkedBlockingDeque<Runnable> queue = new LinkedBlockingDeque<>();
    private final ThreadPoolExecutor workers;
    private final int parallelism;
    /** How many tasks the workers have been given and have not been spared, the finished ones too. */
    private long given;

    private final class Worker extends PoolThread {
        Worker(Runnable work) {
            super(work, "ForkJoinPool-worker");
            setDaemon(true);
        }

        ForkJoinPool pool() {
            return ForkJoinPool.this;
        }

        @Override
        void addStandIns(int count) {
            workers.addStandIns(count);
        }
    }

    public ForkJoinPool() {
        this(1);
    }

    public ForkJoinPool(int parallelism) {
        Checks.argument(parallelism <= MOST_WORKERS);
        this.parallelism = parallelism;
        workers = new ThreadPoolExecutor(parallelism, parallelism, 1, TimeUnit.SECONDS, queue, Worker::new);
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

    /** The pool that the running thread works for, or null. */
    static ForkJoinPool current() {
        return Thread.currentThread() instanceof Worker worker ? worker.pool() : null;
    }

    /** Whether the running thread may do this pool's work while it waits. */
    final boolean takesHelp(boolean isTimed) {
        return current() != null || this == common && !isTimed;
    }

    /** Tasks that their joiners ran would otherwise fill a small heap. They gather at the queue's ends. */
    final void dropFinished() {
        while (queue.peekLast() instanceof Forked last && last.task.isDone()) {
            countDropped(queue.removeLastOccurrence(last));
        }
        while (queue.peekFirst() instanceof Forked first && first.task.isDone()) {
            countDropped(queue.remove(first));
        }
    }

    private void countDropped(boolean dropped) {
        given -= dropped ? 1 : 0;
    }

    /** Returns false if the pool no longer takes it. It counts first, so that the pool never seems idle too soon. */
    private boolean give(Runnable task, boolean evenWhileDraining) {
        given++;
        boolean taken = workers.enqueue(task, evenWhileDraining);
        countDropped(!taken);
        return taken;
    }

    private void accept(Runnable task) {
        if (!give(task, false)) {
            throw new RejectedExecutionException();
        }
    }

    /** A task of a pool that is shutting down may still fork. Its joiner or this worker will run the new one. */
    final void fork(ForkJoinTask<?> task) {
        task.pool = this;
        if (!give(new Forked(task), true)) {
            task.cancel(false);
        }
    }

    public int getParallelism() {
        return parallelism;
    }

    public <T> T invoke(ForkJoinTask<T> task) {
        return submit(task).join();
    }

    public void execute(ForkJoinTask<?> task) {
        task.pool = this;
        accept(new Forked(task));
    }

    private static final class Forked implements Runnable {
        final ForkJoinTask<?> task;

        Forked(ForkJoinTask<?> task) {
            this.task = task;
        }

        public void run() {
            task.runOnce();
        }
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return newTaskFor(Executors.callable(task, result));
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new ForkJoinTask.Adapted<>(task);
    }

    /** Unlike other executors' it throws no InterruptedException. */
    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) {
        List<Future<T>> futures = new ArrayList<>();
        for (Callable<T> task : tasks) {
            futures.add(submit(task));
        }
        for (Future<T> future : futures) {
            ((ForkJoinTask<?>) future).quietlyJoin();
        }
        return futures;
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        try {
            PoolThread.standIn(1);
            return super.invokeAny(tasks, timeout, unit);
        } finally {
            PoolThread.standIn(-1);
        }
    }

    public void execute(Runnable task) {
        if (task instanceof ForkJoinTask<?> forkable) {
            execute(forkable);
        } else {
            accept(Objects.requireNonNull(task));
        }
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
            countDropped(true);
            if (dropped instanceof Forked forked) {
                forked.task.cancel(false);
            }
        }
        return List.of();
    }

    /** The common pool never ends, so there is nothing to wait for. */
    @Override
    public void close() {
        if (this != common) {
            super.close();
        }
    }

    public boolean isShutdown() {
        return workers.isShutdown();
    }

    public boolean isTerminated() {
        return workers.isTerminated();
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        if (this != common) {
            return workers.awaitTermination(timeout, unit);
        }
        Waits.checkInterrupt();
        awaitQuiescence(timeout, unit);
        Waits.checkInterrupt();
        return false;
    }

    /** A task that a worker has just taken is neither queued nor active, so this goes by the counts. */
    public boolean isQuiescent() {
        return workers.getCompletedTaskCount() == given;
    }

    /** Polls, and sleeps in between so that workers of lower priority can run. */
    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        long nanos = unit.toNanos(timeout);
        long start = System.nanoTime();
        do {
            LockSupport.parkNanos(Math.min(nanos, POLL_NANOS));
        } while (!isQuiescent() && System.nanoTime() - start < nanos && !Thread.currentThread().isInterrupted());
        return isQuiescent();
    }

    @Override
    public String toString() {
        String state = isTerminated() ? "Terminated" : isShutdown() ? "Shutting down" : "Running";
        return super.toString() + "[" + state + ", parallelism = " + parallelism + ", size = " + workers.getPoolSize()
                + ", active = " + workers.getActiveCount() + ", tasks = " + queue.size() + "]";
    }
}
