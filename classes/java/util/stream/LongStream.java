package java.util.stream;

import barebean.internal.stream.Concatenation;
import barebean.internal.stream.LongBuffer;
import barebean.internal.stream.LongPipeline;
import barebean.internal.stream.LongSource;
import barebean.internal.stream.Range;
import barebean.internal.stream.Source;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate predicate);

    LongStream map(LongUnaryOperator mapper);

    <U> Stream<U> mapToObj(LongFunction<? extends U> mapper);

    IntStream mapToInt(LongToIntFunction mapper);

    DoubleStream mapToDouble(LongToDoubleFunction mapper);

    DoubleStream asDoubleStream();

    LongStream flatMap(LongFunction<? extends LongStream> mapper);

    LongStream distinct();

    LongStream sorted();

    LongStream peek(LongConsumer action);

    LongStream limit(long count);

    LongStream skip(long count);

    LongStream takeWhile(LongPredicate predicate);

    LongStream dropWhile(LongPredicate predicate);

    void forEach(LongConsumer action);

    void forEachOrdered(LongConsumer action);

    long[] toArray();

    long reduce(long identity, LongBinaryOperator operator);

    OptionalLong reduce(LongBinaryOperator operator);

    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);

    long sum();

    OptionalLong min();

    OptionalLong max();

    long count();

    OptionalDouble average();

    LongSummaryStatistics summaryStatistics();

    boolean anyMatch(LongPredicate predicate);

    boolean allMatch(LongPredicate predicate);

    boolean noneMatch(LongPredicate predicate);

    OptionalLong findFirst();

    OptionalLong findAny();

    Stream<Long> boxed();

    LongStream sequential();

    LongStream parallel();

    PrimitiveIterator.OfLong iterator();

    Spliterator.OfLong spliterator();

    default LongStream mapMulti(LongMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(value -> {
            Builder results = builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    static Builder builder() {
        return new LongBuffer(0);
    }

    static LongStream empty() {
        return of(new long[0]);
    }

    static LongStream of(long value) {
        return of(new long[] {value});
    }

    static LongStream of(long... values) {
        return new LongPipeline(null, LongSource.of(values, 0, values.length));
    }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return new LongPipeline(null, new LongSource(Source.ITERATED, next, seed));
    }

    static LongStream iterate(long seed, LongPredicate hasNext, LongUnaryOperator next) {
        return iterate(seed, next).takeWhile(hasNext);
    }

    static LongStream generate(LongSupplier supplier) {
        return new LongPipeline(null, new LongSource(Source.GENERATED, supplier, 0));
    }

    static LongStream range(long from, long to) {
        return new LongPipeline(null, new Range(from, to - 1L, from >= to));
    }

    static LongStream rangeClosed(long from, long last) {
        return new LongPipeline(null, new Range(from, last, from > last));
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(null, new Concatenation(first, second)).owning(first, second);
    }

    interface Builder extends LongConsumer {
        default Builder add(long value) {
            accept(value);
            return this;
        }

        LongStream build();
    }

    @FunctionalInterface
    interface LongMapMultiConsumer {
        void accept(long value, LongConsumer results);
    }
}
