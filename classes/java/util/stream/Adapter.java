package java.util.stream;

import barebean.internal.stream.Fold;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Changes what goes into another collector, or what comes out of it. */
@SuppressWarnings("unchecked")
final class Adapter<T, A, R> extends Fold<T, A, R> {
    static final int MAP = 0;
    static final int FLAT_MAP = 1;
    static final int FILTER = 2;
    static final int FINISH = 3;
    private final int kind;
    private final Object function;
    private final Collector<Object, A, ?> downstream;

    Adapter(int kind, Object function, Collector<?, A, ?> downstream) {
        this.kind = kind;
        this.function = Objects.requireNonNull(function);
        this.downstream = (Collector<Object, A, ?>) Objects.requireNonNull(downstream);
    }

    public A get() {
        return downstream.supplier().get();
    }

    public void accept(A container, T element) {
        BiConsumer<A, Object> next = downstream.accumulator();
        if (kind == FLAT_MAP) {
            try (Stream<?> stream = (Stream<?>) apply(element)) {
                for (Iterator<?> each = stream == null ? null : stream.iterator();
                        each != null && each.hasNext();) {
                    next.accept(container, each.next());
                }
            }
        } else if (kind != FILTER || ((Predicate<T>) function).test(element)) {
            next.accept(container, kind == MAP ? apply(element) : element);
        }
    }

    private Object apply(Object value) {
        return ((Function<Object, ?>) function).apply(value);
    }

    protected A merge(A first, A second) {
        return downstream.combiner().apply(first, second);
    }

    protected R finish(A container) {
        Object result = complete(downstream, container);
        return (R) (kind == FINISH ? apply(result) : result);
    }
}
