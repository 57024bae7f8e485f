package java.util.stream;

import barebean.internal.stream.CompensatedSum;
import barebean.internal.stream.Fold;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

@SuppressWarnings("unchecked")
public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return gathering(Objects.requireNonNull(factory));
    }

    /** With no factory, into an ArrayList. */
    private static <T, C extends Collection<T>> Collector<T, ?, C> gathering(Supplier<C> factory) {
        return new Fold<T, C, C>() {
            public C get() {
                return factory == null ? (C) new ArrayList<T>() : factory.get();
            }

            public void accept(C items, T element) {
                items.add(element);
            }

            protected C merge(C first, C second) {
                first.addAll(second);
                return first;
            }
        };
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return gathering(null);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return new Unordered<>(Collectors.<T, Set<T>>gathering(HashSet::new), false);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return new Unordered<>(collectingAndThen(Collectors.<T>toSet(), Set::copyOf), false);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return new Fold<CharSequence, StringJoiner, String>() {
            public StringJoiner get() {
                return new StringJoiner(delimiter, prefix, suffix);
            }

            public void accept(StringJoiner joiner, CharSequence text) {
                joiner.add(text);
            }

            protected StringJoiner merge(StringJoiner first, StringJoiner second) {
                first.merge(second);
                return first;
            }

            protected String finish(StringJoiner joiner) {
                return joiner.toString();
            }
        };
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
        return new Adapter<>(Adapter.MAP, mapper, downstream);
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> mapper,
            Collector<? super U, A, R> downstream) {
        return new Adapter<>(Adapter.FLAT_MAP, mapper, downstream);
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> predicate, Collector<? super T, A, R> downstream) {
        return new Adapter<>(Adapter.FILTER, predicate, downstream);
    }

    public static <T, A, R, F> Collector<T, A, F> collectingAndThen(
            Collector<T, A, R> downstream, Function<R, F> finisher) {
        return new Adapter<>(Adapter.FINISH, finisher, downstream);
    }

    public static <T> Collector<T, ?, Long> counting() {
        return new Tally<>(Tally.COUNT, "", Tally.SUM);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.maxBy(order));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return new Tally<>(Tally.INTS, mapper, Tally.INT_SUM);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return new Tally<>(Tally.LONGS, mapper, Tally.SUM);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return summing(mapper, false);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return averaging(new Tally<>(Tally.INTS, mapper, Tally.BOTH));
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return averaging(new Tally<>(Tally.LONGS, mapper, Tally.BOTH));
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return summing(mapper, true);
    }

    private static <T> Collector<T, ?, Double> averaging(Tally<T, long[]> tally) {
        return collectingAndThen(tally, both -> both[1] == 0 ? 0.0 : (double) both[0] / both[1]);
    }

    private static <T> Collector<T, ?, Double> summing(ToDoubleFunction<? super T> mapper, boolean average) {
        return new Fold<T, CompensatedSum, Double>() {
            public CompensatedSum get() {
                return new CompensatedSum();
            }

            public void accept(CompensatedSum sum, T element) {
                sum.add(mapper.applyAsDouble(element));
            }

            protected CompensatedSum merge(CompensatedSum first, CompensatedSum second) {
                first.add(second);
                return first;
            }

            protected Double finish(CompensatedSum sum) {
                return average ? sum.average() : sum.total();
            }
        };
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        return new Summary<>(Summary.INTS, mapper);
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
            ToLongFunction<? super T> mapper) {
        return new Summary<>(Summary.LONGS, mapper);
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
            ToDoubleFunction<? super T> mapper) {
        return new Summary<>(Summary.DOUBLES, mapper);
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return new Reduction<>(identity, operator);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return new Reduction<>(Reduction.class, operator);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return mapping(mapper, reducing(identity, operator));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> classifier) {
        return groupingBy(classifier, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return new Grouping<>(classifier, null, null, downstream);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier, Supplier<M> factory,
            Collector<? super T, A, D> downstream) {
        return new Grouping<>(classifier, null, Objects.requireNonNull(factory), downstream);
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier) {
        return groupingByConcurrent(classifier, toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return groupingByConcurrent(classifier, Collectors.<K, D>concurrentMaps(), downstream);
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Supplier<M> factory,
            Collector<? super T, A, D> downstream) {
        return new Unordered<>(Collectors.<T, K, D, A, M>groupingBy(classifier, factory, downstream), true);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> predicate) {
        return partitioningBy(predicate, toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> predicate, Collector<? super T, A, D> downstream) {
        return new Grouping<>(null, Objects.requireNonNull(predicate), null, downstream);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return mappingInto(key, value, null, null);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return mappingInto(key, value, Objects.requireNonNull(merger), null);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger, Supplier<M> factory) {
        return mappingInto(key, value, Objects.requireNonNull(merger), Objects.requireNonNull(factory));
    }

    /** With no merger a repeated key is an error. With no factory the map is a HashMap. */
    private static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> mappingInto(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger, Supplier<M> factory) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(value);
        return new Fold<T, M, M>() {
            public M get() {
                return factory == null ? (M) new HashMap<K, U>() : factory.get();
            }

            public void accept(M map, T element) {
                store(map, key.apply(element), value.apply(element));
            }

            protected M merge(M first, M second) {
                for (Map.Entry<K, U> entry : second.entrySet()) {
                    store(first, entry.getKey(), entry.getValue());
                }
                return first;
            }

            private void store(M map, K name, U item) {
                if (merger != null) {
                    map.merge(name, item, merger);
                    return;
                }
                U old = map.putIfAbsent(name, Objects.requireNonNull(item));
                if (old != null) {
                    throw new IllegalStateException("Duplicate key " + name + " (attempted merging values "
                            + old + " and " + item + ")");
                }
            }
        };
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merger), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return new Unordered<>(
                Collectors.<T, K, U, ConcurrentMap<K, U>>mappingInto(key, value, null, concurrentMaps()),
                true);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger) {
        return toConcurrentMap(key, value, merger, Collectors.<K, U>concurrentMaps());
    }

    public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger, Supplier<M> factory) {
        return new Unordered<>(Collectors.<T, K, U, M>toMap(key, value, merger, factory), true);
    }

    private static <K, V> Supplier<ConcurrentMap<K, V>> concurrentMaps() {
        return ConcurrentHashMap::new;
    }

    public static <T, X, Y, R> Collector<T, ?, R> teeing(Collector<? super T, ?, X> first,
            Collector<? super T, ?, Y> second, BiFunction<? super X, ? super Y, R> merger) {
        Collector<T, Object, X> left = (Collector<T, Object, X>) Objects.requireNonNull(first);
        Collector<T, Object, Y> right = (Collector<T, Object, Y>) Objects.requireNonNull(second);
        Objects.requireNonNull(merger);
        return new Fold<T, Object[], R>() {
            public Object[] get() {
                return new Object[] {left.supplier().get(), right.supplier().get()};
            }

            public void accept(Object[] both, T element) {
                left.accumulator().accept(both[0], element);
                right.accumulator().accept(both[1], element);
            }

            protected Object[] merge(Object[] both, Object[] others) {
                both[0] = left.combiner().apply(both[0], others[0]);
                both[1] = right.combiner().apply(both[1], others[1]);
                return both;
            }

            protected R finish(Object[] both) {
                return merger.apply(complete(left, both[0]), complete(right, both[1]));
            }
        };
    }
}
