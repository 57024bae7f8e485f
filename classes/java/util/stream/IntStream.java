package java.util.stream;

import barebean.internal.stream.Concatenation;
import barebean.internal.stream.IntBuffer;
import barebean.internal.stream.IntPipeline;
import barebean.internal.stream.IntSource;
import barebean.internal.stream.Range;
import barebean.internal.stream.Source;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate predicate);

    IntStream map(IntUnaryOperator mapper);

    <U> Stream<U> mapToObj(IntFunction<? extends U> mapper);

    LongStream mapToLong(IntToLongFunction mapper);

    DoubleStream mapToDouble(IntToDoubleFunction mapper);

    DoubleStream asDoubleStream();

    LongStream asLongStream();

    IntStream flatMap(IntFunction<? extends IntStream> mapper);

    IntStream distinct();

    IntStream sorted();

    IntStream peek(IntConsumer action);

    IntStream limit(long count);

    IntStream skip(long count);

    IntStream takeWhile(IntPredicate predicate);

    IntStream dropWhile(IntPredicate predicate);

    void forEach(IntConsumer action);

    void forEachOrdered(IntConsumer action);

    int[] toArray();

    int reduce(int identity, IntBinaryOperator operator);

    OptionalInt reduce(IntBinaryOperator operator);

    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);

    int sum();

    OptionalInt min();

    OptionalInt max();

    long count();

    OptionalDouble average();

    IntSummaryStatistics summaryStatistics();

    boolean anyMatch(IntPredicate predicate);

    boolean allMatch(IntPredicate predicate);

    boolean noneMatch(IntPredicate predicate);

    OptionalInt findFirst();

    OptionalInt findAny();

    Stream<Integer> boxed();

    IntStream sequential();

    IntStream parallel();

    PrimitiveIterator.OfInt iterator();

    Spliterator.OfInt spliterator();

    default IntStream mapMulti(IntMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(value -> {
            Builder results = builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    static Builder builder() {
        return new IntBuffer(0);
    }

    static IntStream empty() {
        return of(new int[0]);
    }

    static IntStream of(int value) {
        return of(new int[] {value});
    }

    static IntStream of(int... values) {
        return new IntPipeline(null, IntSource.of(values, 0, values.length));
    }

    static IntStream iterate(int seed, IntUnaryOperator next) {
        return new IntPipeline(null, new IntSource(Source.ITERATED, next, seed));
    }

    static IntStream iterate(int seed, IntPredicate hasNext, IntUnaryOperator next) {
        return iterate(seed, next).takeWhile(hasNext);
    }

    static IntStream generate(IntSupplier supplier) {
        return new IntPipeline(null, new IntSource(Source.GENERATED, supplier, 0));
    }

    static IntStream range(int from, int to) {
        return new IntPipeline(null, new Range(from, to - 1L, from >= to));
    }

    static IntStream rangeClosed(int from, int last) {
        return new IntPipeline(null, new Range(from, last, from > last));
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(null, new Concatenation(first, second)).owning(first, second);
    }

    interface Builder extends IntConsumer {
        default Builder add(int value) {
            accept(value);
            return this;
        }

        IntStream build();
    }

    @FunctionalInterface
    interface IntMapMultiConsumer {
        void accept(int value, IntConsumer results);
    }
}
