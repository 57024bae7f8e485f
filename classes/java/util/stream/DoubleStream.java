package java.util.stream;

import barebean.internal.stream.Concatenation;
import barebean.internal.stream.DoubleBuffer;
import barebean.internal.stream.DoublePipeline;
import barebean.internal.stream.DoubleSource;
import barebean.internal.stream.Source;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate predicate);

    DoubleStream map(DoubleUnaryOperator mapper);

    <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper);

    IntStream mapToInt(DoubleToIntFunction mapper);

    LongStream mapToLong(DoubleToLongFunction mapper);

    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper);

    DoubleStream distinct();

    DoubleStream sorted();

    DoubleStream peek(DoubleConsumer action);

    DoubleStream limit(long count);

    DoubleStream skip(long count);

    DoubleStream takeWhile(DoublePredicate predicate);

    DoubleStream dropWhile(DoublePredicate predicate);

    void forEach(DoubleConsumer action);

    void forEachOrdered(DoubleConsumer action);

    double[] toArray();

    double reduce(double identity, DoubleBinaryOperator operator);

    OptionalDouble reduce(DoubleBinaryOperator operator);

    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);

    double sum();

    OptionalDouble min();

    OptionalDouble max();

    long count();

    OptionalDouble average();

    DoubleSummaryStatistics summaryStatistics();

    boolean anyMatch(DoublePredicate predicate);

    boolean allMatch(DoublePredicate predicate);

    boolean noneMatch(DoublePredicate predicate);

    OptionalDouble findFirst();

    OptionalDouble findAny();

    Stream<Double> boxed();

    DoubleStream sequential();

    DoubleStream parallel();

    PrimitiveIterator.OfDouble iterator();

    Spliterator.OfDouble spliterator();

    default DoubleStream mapMulti(DoubleMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(value -> {
            Builder results = builder();
            mapper.accept(value, results);
            return results.build();
        });
    }

    static Builder builder() {
        return new DoubleBuffer(0);
    }

    static DoubleStream empty() {
        return of(new double[0]);
    }

    static DoubleStream of(double value) {
        return of(new double[] {value});
    }

    static DoubleStream of(double... values) {
        return new DoublePipeline(null, DoubleSource.of(values, 0, values.length));
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return new DoublePipeline(null, new DoubleSource(Source.ITERATED, next, seed));
    }

    static DoubleStream iterate(double seed, DoublePredicate hasNext, DoubleUnaryOperator next) {
        return iterate(seed, next).takeWhile(hasNext);
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        return new DoublePipeline(null, new DoubleSource(Source.GENERATED, supplier, 0));
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(null, new Concatenation(first, second)).owning(first, second);
    }

    interface Builder extends DoubleConsumer {
        default Builder add(double value) {
            accept(value);
            return this;
        }

        DoubleStream build();
    }

    @FunctionalInterface
    interface DoubleMapMultiConsumer {
        void accept(double value, DoubleConsumer results);
    }
}
