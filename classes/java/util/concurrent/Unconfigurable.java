package java.util.concurrent;

import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Shows an executor's interface, and hides its class. */
class Unconfigurable implements ExecutorService {
    private final ExecutorService service;

    Unconfigurable(ExecutorService service) {
        this.service = Objects.requireNonNull(service);
    }

    public void execute(Runnable task) {
        service.execute(task);
    }

    public void shutdown() {
        service.shutdown();
    }

    public List<Runnable> shutdownNow() {
        return service.shutdownNow();
    }

    public boolean isShutdown() {
        return service.isShutdown();
    }

    public boolean isTerminated() {
        return service.isTerminated();
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return service.awaitTermination(timeout, unit);
    }

    public <T> Future<T> submit(Callable<T> task) {
        return service.submit(task);
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return service.submit(task, result);
    }

    public Future<?> submit(Runnable task) {
        return service.submit(task);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return service.invokeAll(tasks);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        return service.invokeAll(tasks, timeout, unit);
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return service.invokeAny(tasks);
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return service.invokeAny(tasks, timeout, unit);
    }

    static final class Scheduled extends Unconfigurable implements ScheduledExecutorService {
        private final ScheduledExecutorService scheduler;

        Scheduled(ScheduledExecutorService scheduler) {
            super(scheduler);
            this.scheduler = scheduler;
        }

        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            return scheduler.schedule(task, delay, unit);
        }

        public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
            return scheduler.schedule(task, delay, unit);
        }

        public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
            return scheduler.scheduleAtFixedRate(task, delay, period, unit);
        }

        public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
            return scheduler.scheduleWithFixedDelay(task, delay, pause, unit);
        }
    }
}
