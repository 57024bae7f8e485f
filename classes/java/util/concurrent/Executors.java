package java.util.concurrent;

import java.util.Objects;

public class Executors {
    private static int pools;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int size) {
        return newFixedThreadPool(size, defaultThreadFactory());
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        return new ThreadPoolExecutor(
                size, size, 0, TimeUnit.NANOSECONDS, new LinkedBlockingQueue<>(), factory);
    }

    public static ExecutorService newSingleThreadExecutor() {
        return newSingleThreadExecutor(defaultThreadFactory());
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return unconfigurableExecutorService(newFixedThreadPool(1, factory));
    }

    public static ExecutorService newCachedThreadPool() {
        return newCachedThreadPool(defaultThreadFactory());
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<>(), factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return newSingleThreadScheduledExecutor(defaultThreadFactory());
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return unconfigurableScheduledExecutorService(newScheduledThreadPool(1, factory));
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size) {
        return new ScheduledThreadPoolExecutor(size);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(size, factory);
    }

    public static ExecutorService unconfigurableExecutorService(ExecutorService service) {
        return new Unconfigurable(service);
    }

    public static ScheduledExecutorService unconfigurableScheduledExecutorService(ScheduledExecutorService service) {
        return new Unconfigurable.Scheduled(service);
    }

    public static ThreadFactory defaultThreadFactory() {
        String prefix = "pool-" + ++pools + "-thread-";
        return new ThreadFactory() {
            private int threads;

            public Thread newThread(Runnable task) {
                Thread thread = new Thread(task, prefix + ++threads);
                thread.setDaemon(false);
                thread.setPriority(Thread.NORM_PRIORITY);
                return thread;
            }
        };
    }

    public static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return new Callable<>() {
            public T call() {
                task.run();
                return result;
            }

            @Override
            public String toString() {
                return super.toString() + "[Wrapped task = " + task + "]";
            }
        };
    }

    public static Callable<Object> callable(Runnable task) {
        return callable(task, null);
    }

    public static ExecutorService newWorkStealingPool() {
        return new ForkJoinPool();
    }

    public static ExecutorService newWorkStealingPool(int parallelism) {
        return new ForkJoinPool(parallelism);
    }
}
