package barebean.internal.stream;

import java.util.Collections;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;

/**
 * The base of the library's collectors. Each is its own supplier and accumulator, which costs one class
 * where four lambdas would cost four. The container has type A.
 */
@SuppressWarnings("unchecked")
public abstract class Fold<T, A, R> implements Collector<T, A, R>, Supplier<A>, BiConsumer<A, T> {
    /** A container with the contents of both, which may be the first. */
    protected abstract A merge(A first, A second);

    protected R finish(A container) {
        return (R) container;
    }

    /** The result of any collector. */
    public static <A, R> R complete(Collector<?, A, R> collector, A container) {
        return collector instanceof Fold<?, A, R> fold ? fold.finish(container)
                                                       : finishForeign(collector, container);
    }

    private static <A, R> R finishForeign(Collector<?, A, R> collector, A container) {
        for (Characteristics flag : collector.characteristics()) {
            if (flag.name().equals("IDENTITY_FINISH")) {
                return (R) container;
            }
        }
        return collector.finisher().apply(container);
    }

    public final Supplier<A> supplier() {
        return this;
    }

    public final BiConsumer<A, T> accumulator() {
        return this;
    }

    public final BinaryOperator<A> combiner() {
        return this::merge;
    }

    public final Function<A, R> finisher() {
        return this::finish;
    }

    public Set<Characteristics> characteristics() {
        return Collections.emptySet();
    }
}
