package barebean.internal.collections;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The comparators that Comparator, Map.Entry and Collections hand out, in one class. */
@SuppressWarnings({"serial", "unchecked"})
public final class Ordering<T> implements Comparator<T>, Serializable {
    public static final int NATURAL = 0;
    public static final int REVERSE = 1;
    public static final int THEN = 2;
    public static final int NULLS = 3;
    public static final int KEY = 4;
    public static final int INT_KEY = 5;
    public static final int LONG_KEY = 6;
    public static final int ENTRY_KEY = 7;
    public static final int ENTRY_VALUE = 8;
    private static Ordering<Object> natural;
    private static Ordering<Object> reverse;
    private final int kind;
    /** The key function, the second comparator, or the sign of a null. Never null. */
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
            case THEN:
                int result = order.compare(first, second);
                return result != 0 ? result : ((Comparator<T>) detail).compare(first, second);
            case NULLS:
                if (first == null || second == null) {
                    return first == second ? 0 : first == null ? (int) detail : -(int) detail;
                }
                return order == null ? 0 : order.compare(first, second);
            case KEY:
                Function<T, ?> key = (Function<T, ?>) detail;
                return compare(order, key.apply(first), key.apply(second));
            case INT_KEY:
                ToIntFunction<T> intKey = (ToIntFunction<T>) detail;
                return Integer.compare(intKey.applyAsInt(first), intKey.applyAsInt(second));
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
}
