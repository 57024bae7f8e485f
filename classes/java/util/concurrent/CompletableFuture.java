package java.util.concurrent;

import barebean.internal.concurrent.Outcome;
import barebean.internal.concurrent.Waits;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** With no executor given, an asynchronous step runs on a daemon thread of its own. */
public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
    private static ScheduledThreadPoolExecutor delayer;
    final Outcome<T> outcome = new Outcome<>();
    /** What waits for the outcome, which is also the lock for this list. */
    private ArrayList<Step> steps;
    private int nextPruning;

    public interface AsynchronousCompletionTask {}

    public CompletableFuture() {}

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.complete(value);
        return future;
    }

    public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.completeExceptionally(failure);
        return future;
    }

    public static <U> CompletionStage<U> completedStage(U value) {
        return completedFuture(value).minimalCompletionStage();
    }

    public static <U> CompletionStage<U> failedStage(Throwable failure) {
        CompletableFuture<U> stage = new MinimalStage<>();
        stage.settle(null, Objects.requireNonNull(failure));
        return stage;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier) {
        return new CompletableFuture<U>().completeAsync(supplier);
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier, Executor executor) {
        return new CompletableFuture<U>().completeAsync(supplier, executor);
    }

    public static CompletableFuture<Void> runAsync(Runnable action) {
        return runAsync(action, new Daemons());
    }

    public static CompletableFuture<Void> runAsync(Runnable action, Executor executor) {
        return new CompletableFuture<Void>().launch(Step.RUN, action, executor);
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier) {
        return completeAsync(supplier, defaultExecutor());
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
        return launch(Step.SUPPLY, supplier, executor);
    }

    private CompletableFuture<T> launch(int kind, Object function, Executor executor) {
        executor.execute(new Step(kind, function, completedFuture(null), null, this, null));
        return this;
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = completedFuture(null);
        for (CompletableFuture<?> future : futures) {
            all = all.then(Step.RELAY | Step.BOTH, all, future, null);
        }
        return all;
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        for (CompletableFuture<?> future : futures) {
            Objects.requireNonNull(future);
        }
        CompletableFuture<Object> any = new CompletableFuture<>();
        for (CompletableFuture<?> future : futures) {
            future.relayTo(any);
        }
        return any;
    }

    final void relayTo(CompletableFuture<?> target) {
        attach(new Step(Step.RELAY, this, this, null, target, null));
    }

    /** Makes a step wait for this future. Returns false if there is no need. */
    final boolean hold(Step step) {
        synchronized (outcome) {
            if (outcome.done) {
                return false;
            }
            if (steps == null) {
                steps = new ArrayList<>();
            }
            // A future that outlasts many races, as one side of an anyOf, would gather their steps without end.
            if (steps.size() >= nextPruning) {
                steps.removeIf(Step::isNeedless);
                nextPruning = 2 * steps.size() + 2;
            }
            return steps.add(step);
        }
    }

    private void attach(Step step) {
        if (!hold(step)) {
            CompletableFuture<?> finished = step.fire(this);
            if (finished != null) {
                finished.propagate();
            }
        }
    }

    private Step nextStep() {
        synchronized (outcome) {
            return steps == null || steps.isEmpty() ? null : steps.remove(steps.size() - 1);
        }
    }

    /** Runs the waiting steps, newest first, and then theirs, with no recursion however long the chain. */
    final void propagate() {
        ArrayList<CompletableFuture<?>> pending = new ArrayList<>();
        pending.add(this);
        while (!pending.isEmpty()) {
            CompletableFuture<?> future = pending.get(pending.size() - 1);
            Step step = future.nextStep();
            if (step == null || future.steps.isEmpty()) {
                pending.remove(pending.size() - 1);
            }
            CompletableFuture<?> finished = step == null ? null : step.fire(future);
            if (finished != null) {
                pending.add(finished);
            }
        }
    }

    private <U> CompletableFuture<U> then(
            int kind, Object function, CompletionStage<?> other, Executor executor) {
        CompletableFuture<U> target = newIncompleteFuture();
        CompletableFuture<?> second =
                (kind & (Step.BOTH | Step.EITHER)) == 0 ? null : other.toCompletableFuture();
        Step step = new Step(kind, function, this, second, target, executor);
        attach(step);
        if ((kind & Step.EITHER) != 0) {
            second.attach(step);
        }
        return target;
    }

    private boolean settle(T value, Throwable failure) {
        boolean first = outcome.set(value, failure, failure instanceof CancellationException);
        propagate();
        return first;
    }

    public boolean complete(T value) {
        return settle(value, null);
    }

    public boolean completeExceptionally(Throwable failure) {
        return settle(null, Objects.requireNonNull(failure));
    }

    public boolean cancel(boolean interrupt) {
        return !outcome.done && settle(null, new CancellationException()) || outcome.cancelled;
    }

    public boolean isDone() {
        return outcome.done;
    }

    public boolean isCancelled() {
        return outcome.cancelled;
    }

    public boolean isCompletedExceptionally() {
        return outcome.failure != null;
    }

    public T get() throws InterruptedException, ExecutionException {
        PoolThread.await(outcome, Waits.FOREVER);
        return report();
    }

    public T get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (!PoolThread.await(outcome, unit.toNanos(timeout))) {
            throw new TimeoutException();
        }
        return report();
    }

    private T report() throws ExecutionException {
        Throwable failure = outcome.failure;
        if (failure != null && !outcome.cancelled) {
            throw new ExecutionException(failure instanceof CompletionException && failure.getCause() != null
                            ? failure.getCause()
                            : failure);
        }
        return result();
    }

    public T join() {
        PoolThread.awaitUninterruptibly(outcome);
        return result();
    }

    public T getNow(T fallback) {
        return outcome.done ? result() : fallback;
    }

    private T result() {
        if (outcome.failure != null) {
            throw outcome.cancelled ? (CancellationException) outcome.failure : Step.wrap(outcome.failure);
        }
        return outcome.value;
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> action) {
        return then(Step.APPLY, action, null, null);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> action) {
        return then(Step.APPLY, action, null, defaultExecutor());
    }

    public <U> CompletableFuture<U> thenApplyAsync(
            Function<? super T, ? extends U> action, Executor executor) {
        return then(Step.APPLY, action, null, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
        return then(Step.ACCEPT, action, null, null);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) {
        return then(Step.ACCEPT, action, null, defaultExecutor());
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) {
        return then(Step.ACCEPT, action, null, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> thenRun(Runnable action) {
        return then(Step.RUN, action, null, null);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action) {
        return then(Step.RUN, action, null, defaultExecutor());
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) {
        return then(Step.RUN, action, null, Objects.requireNonNull(executor));
    }

    public <U, V> CompletableFuture<V> thenCombine(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> action) {
        return then(Step.COMBINE | Step.BOTH, action, other, null);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> action) {
        return then(Step.COMBINE | Step.BOTH, action, other, defaultExecutor());
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> action, Executor executor) {
        return then(Step.COMBINE | Step.BOTH, action, other, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<Void> thenAcceptBoth(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) {
        return then(Step.ACCEPT_BOTH | Step.BOTH, action, other, null);
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) {
        return then(Step.ACCEPT_BOTH | Step.BOTH, action, other, defaultExecutor());
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action, Executor executor) {
        return then(Step.ACCEPT_BOTH | Step.BOTH, action, other, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) {
        return then(Step.RUN | Step.BOTH, action, other, null);
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) {
        return then(Step.RUN | Step.BOTH, action, other, defaultExecutor());
    }

    public CompletableFuture<Void> runAfterBothAsync(
            CompletionStage<?> other, Runnable action, Executor executor) {
        return then(Step.RUN | Step.BOTH, action, other, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<U> applyToEither(
            CompletionStage<? extends T> other, Function<? super T, U> action) {
        return then(Step.APPLY | Step.EITHER, action, other, null);
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> action) {
        return then(Step.APPLY | Step.EITHER, action, other, defaultExecutor());
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> action, Executor executor) {
        return then(Step.APPLY | Step.EITHER, action, other, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> acceptEither(
            CompletionStage<? extends T> other, Consumer<? super T> action) {
        return then(Step.ACCEPT | Step.EITHER, action, other, null);
    }

    public CompletableFuture<Void> acceptEitherAsync(
            CompletionStage<? extends T> other, Consumer<? super T> action) {
        return then(Step.ACCEPT | Step.EITHER, action, other, defaultExecutor());
    }

    public CompletableFuture<Void> acceptEitherAsync(
            CompletionStage<? extends T> other, Consumer<? super T> action, Executor executor) {
        return then(Step.ACCEPT | Step.EITHER, action, other, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) {
        return then(Step.RUN | Step.EITHER, action, other, null);
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action) {
        return then(Step.RUN | Step.EITHER, action, other, defaultExecutor());
    }

    public CompletableFuture<Void> runAfterEitherAsync(
            CompletionStage<?> other, Runnable action, Executor executor) {
        return then(Step.RUN | Step.EITHER, action, other, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> action) {
        return then(Step.COMPOSE, action, null, null);
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> action) {
        return then(Step.COMPOSE, action, null, defaultExecutor());
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> action, Executor executor) {
        return then(Step.COMPOSE, action, null, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> action) {
        return then(Step.HANDLE, action, null, null);
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> action) {
        return then(Step.HANDLE, action, null, defaultExecutor());
    }

    public <U> CompletableFuture<U> handleAsync(
            BiFunction<? super T, Throwable, ? extends U> action, Executor executor) {
        return then(Step.HANDLE, action, null, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
        return then(Step.OBSERVE, action, null, null);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
        return then(Step.OBSERVE, action, null, defaultExecutor());
    }

    public CompletableFuture<T> whenCompleteAsync(
            BiConsumer<? super T, ? super Throwable> action, Executor executor) {
        return then(Step.OBSERVE, action, null, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> action) {
        return then(Step.RECOVER, action, null, null);
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> action) {
        return then(Step.RECOVER, action, null, defaultExecutor());
    }

    public CompletableFuture<T> exceptionallyAsync(
            Function<Throwable, ? extends T> action, Executor executor) {
        return then(Step.RECOVER, action, null, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> exceptionallyCompose(
            Function<Throwable, ? extends CompletionStage<T>> action) {
        return then(Step.RECOVER_WITH, action, null, null);
    }

    public CompletableFuture<T> exceptionallyComposeAsync(
            Function<Throwable, ? extends CompletionStage<T>> action) {
        return then(Step.RECOVER_WITH, action, null, defaultExecutor());
    }

    public CompletableFuture<T> exceptionallyComposeAsync(
            Function<Throwable, ? extends CompletionStage<T>> action, Executor executor) {
        return then(Step.RECOVER_WITH, action, null, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> toCompletableFuture() {
        return this;
    }

    public CompletableFuture<T> copy() {
        return then(Step.RELAY, this, null, null);
    }

    public CompletionStage<T> minimalCompletionStage() {
        CompletableFuture<T> stage = new MinimalStage<>();
        relayTo(stage);
        return stage;
    }

    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new CompletableFuture<>();
    }

    public Executor defaultExecutor() {
        return new Daemons();
    }

    public int getNumberOfDependents() {
        return countSteps();
    }

    private int countSteps() {
        synchronized (outcome) {
            if (steps == null) {
                return 0;
            }
            steps.removeIf(Step::isNeedless);
            return steps.size();
        }
    }

    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
        return unlessDone(() -> completeExceptionally(new TimeoutException()), timeout, unit);
    }

    public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) {
        return unlessDone(() -> complete(value), timeout, unit);
    }

    private CompletableFuture<T> unlessDone(Runnable action, long timeout, TimeUnit unit) {
        Objects.requireNonNull(unit);
        if (!outcome.done) {
            Future<?> alarm = after(action, timeout, unit);
            whenComplete((value, failure) -> alarm.cancel(false));
        }
        return this;
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return delayedExecutor(delay, unit, new Daemons());
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        Objects.requireNonNull(unit);
        Objects.requireNonNull(executor);
        return task -> after(() -> executor.execute(task), delay, unit);
    }

    private static synchronized Future<?> after(Runnable action, long delay, TimeUnit unit) {
        if (delayer == null) {
            delayer = new ScheduledThreadPoolExecutor(1, new Daemons());
            delayer.setRemoveOnCancelPolicy(true);
        }
        return delayer.schedule(action, delay, unit);
    }

    public String toString() {
        int waiting = countSteps();
        return super.toString()
                + (!outcome.done ? waiting == 0 ? "[Not completed]"
                                                : "[Not completed, " + waiting + " dependents]"
                                : outcome.failure == null
                                ? "[Completed normally]"
                                : "[Completed exceptionally: " + outcome.failure + "]");
    }

    private static final class Daemons implements Executor, ThreadFactory {
        public Thread newThread(Runnable task) {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            return thread;
        }

        public void execute(Runnable task) {
            newThread(Objects.requireNonNull(task)).start();
        }
    }
}
