package java.util.concurrent;

import barebean.internal.collections.Checks;
import java.util.function.Supplier;

/** A future that offers only what CompletionStage has, so that whoever is given it cannot complete it. */
final class MinimalStage<T> extends CompletableFuture<T> {
    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new MinimalStage<>();
    }

    public CompletableFuture<T> toCompletableFuture() {
        CompletableFuture<T> full = new CompletableFuture<>();
        relayTo(full);
        return full;
    }

    public T get() {
        throw Checks.unsupported();
    }

    public T get(long timeout, TimeUnit unit) {
        throw Checks.unsupported();
    }

    public T getNow(T fallback) {
        throw Checks.unsupported();
    }

    public T join() {
        throw Checks.unsupported();
    }

    public boolean complete(T value) {
        throw Checks.unsupported();
    }

    public boolean completeExceptionally(Throwable failure) {
        throw Checks.unsupported();
    }

    public boolean cancel(boolean interrupt) {
        throw Checks.unsupported();
    }

    public boolean isDone() {
        throw Checks.unsupported();
    }

    public boolean isCancelled() {
        throw Checks.unsupported();
    }

    public boolean isCompletedExceptionally() {
        throw Checks.unsupported();
    }

    public int getNumberOfDependents() {
        throw Checks.unsupported();
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
        throw Checks.unsupported();
    }

    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
        throw Checks.unsupported();
    }

    public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) {
        throw Checks.unsupported();
    }
}
