package java.util.concurrent;

import java.util.Objects;

public class ExecutorCompletionService<V> implements CompletionService<V> {
    private final Executor executor;
    private final BlockingQueue<Future<V>> finished;

    public ExecutorCompletionService(Executor executor) {
        this(executor, new LinkedBlockingQueue<>());
    }

    public ExecutorCompletionService(Executor executor, BlockingQueue<Future<V>> finished) {
        this.executor = Objects.requireNonNull(executor);
        this.finished = Objects.requireNonNull(finished);
    }

    private Future<V> start(RunnableFuture<V> future) {
        executor.execute(new FutureTask<Void>(future, null) {
            protected void done() {
                finished.add(future);
            }
        });
        return future;
    }

    public Future<V> submit(Callable<V> task) {
        Objects.requireNonNull(task);
        return start(executor instanceof AbstractExecutorService service ? service.newTaskFor(task)
                                                                         : new FutureTask<>(task));
    }

    public Future<V> submit(Runnable task, V result) {
        Objects.requireNonNull(task);
        return start(executor instanceof AbstractExecutorService service ? service.newTaskFor(task, result)
                                                                         : new FutureTask<>(task, result));
    }

    public Future<V> take() throws InterruptedException {
        return finished.take();
    }

    public Future<V> poll() {
        return finished.poll();
    }

    public Future<V> poll(long timeout, TimeUnit unit) throws InterruptedException {
        return finished.poll(timeout, unit);
    }
}
