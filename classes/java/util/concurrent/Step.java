package java.util.concurrent;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A function that waits for one or two CompletableFutures and completes a third. */
@SuppressWarnings("unchecked")
final class Step implements Runnable, CompletableFuture.AsynchronousCompletionTask {
    static final int RELAY = 0;
    static final int APPLY = 1;
    static final int ACCEPT = 2;
    static final int RUN = 3;
    static final int SUPPLY = 4;
    static final int COMBINE = 5;
    static final int ACCEPT_BOTH = 6;
    static final int COMPOSE = 7;
    // These also run after a failure, and the last two only then.
    static final int HANDLE = 8;
    static final int OBSERVE = 9;
    static final int RECOVER = 10;
    static final int RECOVER_WITH = 11;
    // Flags, for a step with two inputs.
    static final int BOTH = 16;
    static final int EITHER = 32;
    private final int kind;
    private final Object function;
    private final CompletableFuture<?> second;
    private final CompletableFuture<Object> target;
    private final Executor executor;
    private CompletableFuture<?> source;
    private boolean claimed;

    Step(int kind, Object function, CompletableFuture<?> source, CompletableFuture<?> second,
            CompletableFuture<?> target, Executor executor) {
        this.kind = kind;
        this.function = Objects.requireNonNull(function);
        this.source = source;
        this.second = second;
        this.target = (CompletableFuture<Object>) target;
        this.executor = executor;
    }

    static CompletionException wrap(Throwable failure) {
        return failure instanceof CompletionException wrapped ? wrapped : new CompletionException(failure);
    }

    /** Says that an input is done. Returns the target if that is now done too, and has steps to run. */
    CompletableFuture<?> fire(CompletableFuture<?> input) {
        if ((kind & BOTH) != 0 && second.hold(this)) {
            return null;
        }
        synchronized (this) {
            if (claimed) {
                return null;
            }
            claimed = true;
        }
        if ((kind & EITHER) != 0) {
            source = input;
        }
        if (executor == null || skipsFunction()) {
            return perform() ? target : null;
        }
        try {
            executor.execute(this);
            return null;
        } catch (RuntimeException | Error refusal) {
            return finish(null, refusal) ? target : null;
        }
    }

    public void run() {
        if (perform()) {
            target.propagate();
        }
    }

    private boolean finish(Object value, Throwable failure) {
        return target.outcome.set(value, failure == null ? null : wrap(failure), false);
    }

    /** Whether it has lost a race of several inputs for its target. */
    boolean isNeedless() {
        return (kind == RELAY || (kind & EITHER) != 0) && target.outcome.done;
    }

    private Throwable failure() {
        Throwable failure = source.outcome.failure;
        return failure == null && (kind & BOTH) != 0 ? second.outcome.failure : failure;
    }

    private boolean skipsFunction() {
        int action = kind & BOTH - 1;
        return target.outcome.done || (failure() != null ? action < HANDLE : action >= RECOVER);
    }

    private boolean perform() {
        int action = kind & BOTH - 1;
        Object value = source.outcome.value;
        Throwable failure = failure();
        if (skipsFunction()) {
            return finish(failure == null ? value : null, failure);
        }
        try {
            Object result = null;
            switch (action) {
                case APPLY:
                case COMPOSE:
                    result = ((Function<Object, ?>) function).apply(value);
                    break;
                case RECOVER:
                case RECOVER_WITH:
                    result = ((Function<Object, ?>) function).apply(failure);
                    break;
                case ACCEPT:
                    ((Consumer<Object>) function).accept(value);
                    break;
                case RUN:
                    ((Runnable) function).run();
                    break;
                case SUPPLY:
                    result = ((Supplier<?>) function).get();
                    break;
                case COMBINE:
                case HANDLE:
                    result = ((BiFunction<Object, Object, ?>) function)
                                     .apply(value, action == HANDLE ? failure : second.outcome.value);
                    break;
                case ACCEPT_BOTH:
                case OBSERVE:
                    ((BiConsumer<Object, Object>) function)
                            .accept(value, action == OBSERVE ? failure : second.outcome.value);
                    break;
                default:
                    result = value;
            }
            if (action == COMPOSE || action == RECOVER_WITH) {
                CompletableFuture<?> inner = ((CompletionStage<?>) result).toCompletableFuture();
                Step relay = new Step(RELAY, inner, inner, null, target, null);
                return !inner.hold(relay) && relay.perform();
            }
            return action == OBSERVE ? finish(value, failure) : finish(result, null);
        } catch (Throwable thrown) {
            if (action != OBSERVE || failure == null) {
                return finish(null, thrown);
            }
            if (thrown != failure) {
                failure.addSuppressed(thrown);
            }
            return finish(null, failure);
        }
    }
}
