package java.util.stream;

import barebean.internal.collections.Checks;
import barebean.internal.stream.Concatenation;
import barebean.internal.stream.ObjectPipeline;
import barebean.internal.stream.ObjectSource;
import barebean.internal.stream.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

@SuppressWarnings({"unchecked", "varargs"})
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> predicate);

    <R> Stream<R> map(Function<? super T, ? extends R> mapper);

    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);

    IntStream mapToInt(ToIntFunction<? super T> mapper);

    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);

    LongStream mapToLong(ToLongFunction<? super T> mapper);

    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);

    DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper);

    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);

    Stream<T> distinct();

    Stream<T> sorted();

    Stream<T> sorted(Comparator<? super T> order);

    Stream<T> peek(Consumer<? super T> action);

    Stream<T> limit(long count);

    Stream<T> skip(long count);

    Stream<T> takeWhile(Predicate<? super T> predicate);

    Stream<T> dropWhile(Predicate<? super T> predicate);

    void forEach(Consumer<? super T> action);

    void forEachOrdered(Consumer<? super T> action);

    Object[] toArray();

    <A> A[] toArray(IntFunction<A[]> generator);

    List<T> toList();

    T reduce(T identity, BinaryOperator<T> operator);

    Optional<T> reduce(BinaryOperator<T> operator);

    <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner);

    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);

    <R, A> R collect(Collector<? super T, A, R> collector);

    Optional<T> min(Comparator<? super T> order);

    Optional<T> max(Comparator<? super T> order);

    long count();

    boolean anyMatch(Predicate<? super T> predicate);

    boolean allMatch(Predicate<? super T> predicate);

    boolean noneMatch(Predicate<? super T> predicate);

    Optional<T> findFirst();

    Optional<T> findAny();

    default<R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(value -> {
            Builder<R> results = builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    default IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return flatMapToInt(value -> {
            IntStream.Builder results = IntStream.builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    default LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return flatMapToLong(value -> {
            LongStream.Builder results = LongStream.builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    default DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return flatMapToDouble(value -> {
            DoubleStream.Builder results = DoubleStream.builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    static <T> Builder<T> builder() {
        return new Builder<>() {
            private ArrayList<T> values = new ArrayList<>();

            public void accept(T value) {
                Checks.state(values != null);
                values.add(value);
            }

            public Stream<T> build() {
                Checks.state(values != null);
                Stream<T> stream = values.stream();
                values = null;
                return stream;
            }
        };
    }

    static <T> Stream<T> empty() {
        return of((T[]) new Object[0]);
    }

    static <T> Stream<T> of(T value) {
        return of((T[]) new Object[] {value});
    }

    static <T> Stream<T> ofNullable(T value) {
        return value == null ? empty() : of(value);
    }

    @SafeVarargs
    static <T> Stream<T> of(T... values) {
        return new ObjectPipeline<>(null, ObjectSource.of(values, 0, values.length));
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        return new ObjectPipeline<>(null, new ObjectSource(Source.ITERATED, next, seed));
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> hasNext, UnaryOperator<T> next) {
        return iterate(seed, next).takeWhile(hasNext);
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new ObjectPipeline<>(null, new ObjectSource(Source.GENERATED, supplier, null));
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return new ObjectPipeline<T>(null, new Concatenation(first, second)).owning(first, second);
    }

    interface Builder<T> extends Consumer<T> {
        default Builder<T> add(T value) {
            accept(value);
            return this;
        }

        Stream<T> build();
    }
}
