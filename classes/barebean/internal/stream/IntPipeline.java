package barebean.internal.stream;

import java.util.Arrays;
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
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    public IntPipeline(Pipeline<?, ?> previous, Stage stage) {
        super(previous, stage);
    }

    private Stage apply(int operation, Object function) {
        return new IntStage(consume(function), operation, function);
    }

    IntStream then(Stage stage) {
        return new IntPipeline(this, stage);
    }

    public IntStream filter(IntPredicate predicate) {
        return then(new IntFilter(consume(predicate), predicate));
    }

    public IntStream takeWhile(IntPredicate predicate) {
        return then(apply(FunctionStage.TAKE, predicate));
    }

    public IntStream dropWhile(IntPredicate predicate) {
        return then(apply(FunctionStage.DROP, predicate));
    }

    public IntStream peek(IntConsumer action) {
        return then(apply(FunctionStage.PEEK, action));
    }

    public IntStream map(IntUnaryOperator mapper) {
        return then(new Mapping.IntToInt(consume(mapper), mapper));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        return new ObjectPipeline<>(this, new Mapping.IntToObject(consume(mapper), mapper));
    }

    public LongStream mapToLong(IntToLongFunction mapper) {
        return new LongPipeline(this, apply(FunctionStage.TO_LONG, mapper));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return new DoublePipeline(this, apply(FunctionStage.TO_DOUBLE, mapper));
    }

    public DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    public LongStream asLongStream() {
        return new LongPipeline(this, consume(this));
    }

    public IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return then(new Flattening(new Mapping.IntToObject(consume(mapper), mapper)));
    }

    public Stream<Integer> boxed() {
        return mapToObj(Integer::valueOf);
    }

    public IntStream distinct() {
        return boxed().distinct().mapToInt(Integer::intValue);
    }

    public IntStream sorted() {
        Stage input = consume(this);
        return then(new Deferred(input, () -> {
            int[] values = new IntPipeline(null, input).toArray();
            Arrays.sort(values);
            return IntSource.of(values, 0, values.length);
        }));
    }

    public IntStream limit(long count) {
        return then(slice(0, count));
    }

    public IntStream skip(long count) {
        return then(slice(count, Long.MAX_VALUE));
    }

    public void forEach(IntConsumer action) {
        Cursor each = start(action);
        Stage stages = each.stage;
        try {
            while (stages.pull(each)) {
                action.accept((int) each.integer);
            }
        } catch (Throwable failure) {
            stages.abandon(failure);
            throw failure;
        }
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public int[] toArray() {
        IntBuffer buffer = new IntBuffer(expectedCount());
        forEach(buffer);
        return buffer.finish();
    }

    private static int fold(Cursor each, int result, IntBinaryOperator operator) {
        Stage stages = each.stage;
        try {
            while (stages.pull(each)) {
                result = operator.applyAsInt(result, (int) each.integer);
            }
        } catch (Throwable failure) {
            stages.abandon(failure);
            throw failure;
        }
        return result;
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        return fold(start(operator), identity, operator);
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        Cursor each = start(operator);
        return each.step() ? OptionalInt.of(fold(each, (int) each.integer, operator)) : OptionalInt.empty();
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Objects.requireNonNull(accumulator);
        R result = supplier.get();
        forEach(value -> accumulator.accept(result, value));
        return result;
    }

    public int sum() {
        return (int) sumOfIntegers();
    }

    public OptionalDouble average() {
        return averageOfIntegers();
    }

    private OptionalInt extreme(boolean largest) {
        Cursor each = start(this);
        if (!each.step()) {
            return OptionalInt.empty();
        }
        int best = (int) each.integer;
        while (each.step()) {
            best = largest ? Math.max(best, (int) each.integer) : Math.min(best, (int) each.integer);
        }
        return OptionalInt.of(best);
    }

    public OptionalInt min() {
        return extreme(false);
    }

    public OptionalInt max() {
        return extreme(true);
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(IntPredicate predicate) {
        return first(new IntFilter(consume(predicate), predicate)) != null;
    }

    public boolean allMatch(IntPredicate predicate) {
        return first(apply(FunctionStage.DROP, predicate)) == null;
    }

    public boolean noneMatch(IntPredicate predicate) {
        return !anyMatch(predicate);
    }

    public OptionalInt findFirst() {
        Cursor found = first(consume(this));
        return found == null ? OptionalInt.empty() : OptionalInt.of((int) found.integer);
    }

    public OptionalInt findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfInt iterator() {
        return new IntCursor(consume(this), Spliterator.ORDERED);
    }

    public Spliterator.OfInt spliterator() {
        return (IntCursor) iterator();
    }
}
