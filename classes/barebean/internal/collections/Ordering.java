package barebean.internal.collections;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The comparators that Comparator, Map.Entry and Collections hand out. The less used share this class. */
@SuppressWarnings({"serial", "unchecked"})
public final class Ordering<T> implements Comparator<T>, Serializable {
    public static final int NATURAL = 0;
    public static final int REVERSE = 1;
    public static final int NULLS = 2;
    public static final int LONG_KEY = 3;
    public static final int ENTRY_KEY = 4;
    public static final int ENTRY_VALUE = 5;
    private static Ordering<Object> natural;
    private static Ordering<Object> reverse;
    private final int kind;
    /** The key function, or the sign of a null. Never null. */
    private final Object detail;
    private final Comparator<Object> order;

    public Ordering(int kind, Object detail, Comparator<?> order) {
        this.kind = kind;
        this.detail = Objects.requireNonNull(detail);
        this.order = (Comparator<Object>) order;
    }

    public static <T> Comparator<T> natural() {
        if (natural == null) {
            natural = new Ordering<>(NATURAL, "", null);
        }
        return (Comparator<T>) natural;
    }

    /** The opposite of an order, where null stands for the natural one. */
    public static <T> Comparator<T> reverse(Comparator<T> order) {
        if (order == null || order == natural) {
            if (reverse == null) {
                reverse = new Ordering<>(REVERSE, "", null);
            }
            return (Comparator<T>) reverse;
        }
        if (order instanceof Ordering<T> known && known.kind == REVERSE) {
            return known.order == null ? natural() : (Comparator<T>) known.order;
        }
        return new Ordering<>(REVERSE, "", order);
    }

    /** Compares by an order, where null stands for the natural one. */
    public static int compare(Comparator<?> order, Object first, Object second) {
        return order == null ? ((Comparable<Object>) first).compareTo(second)
                             : ((Comparator<Object>) order).compare(first, second);
    }

    public int compare(T first, T second) {
        switch (kind) {
            case REVERSE:
                return compare(order, second, first);
            case NULLS:
                if (first == null || second == null) {
                    return first == second ? 0 : first == null ? (int) detail : -(int) detail;
                }
                return order == null ? 0 : order.compare(first, second);
            case LONG_KEY:
                ToLongFunction<T> longKey = (ToLongFunction<T>) detail;
                return Long.compare(longKey.applyAsLong(first), longKey.applyAsLong(second));
            case ENTRY_KEY:
                return order.compare(((Map.Entry<?, ?>) first).getKey(), ((Map.Entry<?, ?>) second).getKey());
            case ENTRY_VALUE:
                return order.compare(
                        ((Map.Entry<?, ?>) first).getValue(), ((Map.Entry<?, ?>) second).getValue());
            default:
                return compare(null, first, second);
        }
    }

    public boolean equals(Object other) {
        return this == other
                || kind == REVERSE && other instanceof Ordering<?> that && that.kind == REVERSE
                && Objects.equals(order, that.order);
    }

    public int hashCode() {
        return kind ^ Objects.hashCode(order);
    }

    public static final class Then<T> implements Comparator<T>, Serializable {
        private final Comparator<T> order;
        private final Comparator<? super T> next;

        public Then(Comparator<T> order, Comparator<? super T> next) {
            this.order = order;
            this.next = Objects.requireNonNull(next);
        }

        public int compare(T first, T second) {
            int result = order.compare(first, second);
            return result != 0 ? result : next.compare(first, second);
        }
    }

    public static final class ByKey<T> implements Comparator<T>, Serializable {
        private final Function<? super T, ?> key;
        private final Comparator<?> order;

        /** A null order is the natural one. */
        public ByKey(Function<? super T, ?> key, Comparator<?> order) {
            this.key = Objects.requireNonNull(key);
            this.order = order;
        }

        public int compare(T first, T second) {
            return Ordering.compare(order, key.apply(first), key.apply(second));
        }
    }

    public static final class ByInt<T> implements Comparator<T>, Serializable {
        private final ToIntFunction<? super T> key;

        public ByInt(ToIntFunction<? super T> key) {
            this.key = Objects.requireNonNull(key);
        }

        public int compare(T first, T second) {
            return Integer.compare(key.applyAsInt(first), key.applyAsInt(second));
        }
    }
}
