package java.util;

import barebean.internal.collections.Ordering;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

@FunctionalInterface
public interface Comparator<T> {
    int compare(T first, T second);

    boolean equals(Object other);

    default Comparator<T> reversed() {
        return Collections.reverseOrder(this);
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return new Ordering.Then<>(this, next);
    }

    default<U> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(comparing(key, order));
    }

    default<U extends Comparable<? super U>> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key) {
        return thenComparing(comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(comparingInt(key));
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        return thenComparing(comparingLong(key));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(comparingDouble(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Collections.reverseOrder();
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return Ordering.natural();
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return new Ordering<>(Ordering.NULLS, -1, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return new Ordering<>(Ordering.NULLS, 1, order);
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return new Ordering.ByKey<>(key, Objects.requireNonNull(order));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(
            Function<? super T, ? extends U> key) {
        return new Ordering.ByKey<>(key, null);
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return new Ordering.ByInt<>(key);
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return new Ordering<>(Ordering.LONG_KEY, key, null);
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (first, second) -> Double.compare(key.applyAsDouble(first), key.applyAsDouble(second));
    }
}
