package barebean.internal.stream;

import java.util.Arrays;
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
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    public DoublePipeline(Pipeline<?, ?> previous, Stage stage) {
        super(previous, stage);
    }

    private Stage apply(int operation, Object function) {
        return new DoubleStage(consume(function), operation, function);
    }

    DoubleStream then(Stage stage) {
        return new DoublePipeline(this, stage);
    }

    public DoubleStream filter(DoublePredicate predicate) {
        return then(apply(FunctionStage.FILTER, predicate));
    }

    public DoubleStream takeWhile(DoublePredicate predicate) {
        return then(apply(FunctionStage.TAKE, predicate));
    }

    public DoubleStream dropWhile(DoublePredicate predicate) {
        return then(apply(FunctionStage.DROP, predicate));
    }

    public DoubleStream peek(DoubleConsumer action) {
        return then(apply(FunctionStage.PEEK, action));
    }

    public DoubleStream map(DoubleUnaryOperator mapper) {
        return then(apply(FunctionStage.TO_DOUBLE, mapper));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        return new ObjectPipeline<>(this, apply(FunctionStage.TO_OBJECT, mapper));
    }

    public IntStream mapToInt(DoubleToIntFunction mapper) {
        return new IntPipeline(this, apply(FunctionStage.TO_INT, mapper));
    }

    public LongStream mapToLong(DoubleToLongFunction mapper) {
        return new LongPipeline(this, apply(FunctionStage.TO_LONG, mapper));
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        return then(new Flattening(apply(FunctionStage.TO_OBJECT, mapper)));
    }

    public Stream<Double> boxed() {
        return mapToObj(Double::valueOf);
    }

    public DoubleStream distinct() {
        return boxed().distinct().mapToDouble(Double::doubleValue);
    }

    public DoubleStream sorted() {
        Stage input = consume(this);
        return then(new Deferred(input, () -> {
            double[] values = new DoublePipeline(null, input).toArray();
            Arrays.sort(values);
            return DoubleSource.of(values, 0, values.length);
        }));
    }

    public DoubleStream limit(long count) {
        return then(slice(0, count));
    }

    public DoubleStream skip(long count) {
        return then(slice(count, Long.MAX_VALUE));
    }

    public void forEach(DoubleConsumer action) {
        Cursor each = start(action);
        Stage stages = each.stage;
        try {
            while (stages.pull(each)) {
                action.accept(each.real);
            }
        } catch (Throwable failure) {
            stages.abandon(failure);
            throw failure;
        }
    }

    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    public double[] toArray() {
        DoubleBuffer buffer = new DoubleBuffer(expectedCount());
        forEach(buffer);
        return buffer.finish();
    }

    private static double fold(Cursor each, double result, DoubleBinaryOperator operator) {
        Stage stages = each.stage;
        try {
            while (stages.pull(each)) {
                result = operator.applyAsDouble(result, each.real);
            }
        } catch (Throwable failure) {
            stages.abandon(failure);
            throw failure;
        }
        return result;
    }

    public double reduce(double identity, DoubleBinaryOperator operator) {
        return fold(start(operator), identity, operator);
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        Cursor each = start(operator);
        return each.step() ? OptionalDouble.of(fold(each, each.real, operator)) : OptionalDouble.empty();
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Objects.requireNonNull(accumulator);
        R result = supplier.get();
        forEach(value -> accumulator.accept(result, value));
        return result;
    }

    private CompensatedSum total() {
        CompensatedSum sum = new CompensatedSum();
        for (Cursor each = start(this); each.step();) {
            sum.add(each.real);
        }
        return sum;
    }

    public double sum() {
        return total().total();
    }

    public OptionalDouble average() {
        CompensatedSum sum = total();
        return sum.count == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum.average());
    }

    private OptionalDouble extreme(boolean largest) {
        Cursor each = start(this);
        if (!each.step()) {
            return OptionalDouble.empty();
        }
        double best = each.real;
        while (each.step()) {
            best = largest ? Math.max(best, each.real) : Math.min(best, each.real);
        }
        return OptionalDouble.of(best);
    }

    public OptionalDouble min() {
        return extreme(false);
    }

    public OptionalDouble max() {
        return extreme(true);
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(DoublePredicate predicate) {
        return first(apply(FunctionStage.FILTER, predicate)) != null;
    }

    public boolean allMatch(DoublePredicate predicate) {
        return first(apply(FunctionStage.DROP, predicate)) == null;
    }

    public boolean noneMatch(DoublePredicate predicate) {
        return !anyMatch(predicate);
    }

    public OptionalDouble findFirst() {
        Cursor found = first(consume(this));
        return found == null ? OptionalDouble.empty() : OptionalDouble.of(found.real);
    }

    public OptionalDouble findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfDouble iterator() {
        return new DoubleCursor(consume(this), Spliterator.ORDERED);
    }

    public Spliterator.OfDouble spliterator() {
        return (DoubleCursor) iterator();
    }
}
