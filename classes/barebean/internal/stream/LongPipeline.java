package barebean.internal.stream;

import java.util.Arrays;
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
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    public LongPipeline(Pipeline<?, ?> previous, Stage stage) {
        super(previous, stage);
    }

    private Stage apply(int operation, Object function) {
        return new LongStage(consume(function), operation, function);
    }

    LongStream then(Stage stage) {
        return new LongPipeline(this, stage);
    }

    public LongStream filter(LongPredicate predicate) {
        return then(apply(FunctionStage.FILTER, predicate));
    }

    public LongStream takeWhile(LongPredicate predicate) {
        return then(apply(FunctionStage.TAKE, predicate));
    }

    public LongStream dropWhile(LongPredicate predicate) {
        return then(apply(FunctionStage.DROP, predicate));
    }

    public LongStream peek(LongConsumer action) {
        return then(apply(FunctionStage.PEEK, action));
    }

    public LongStream map(LongUnaryOperator mapper) {
        return then(apply(FunctionStage.TO_LONG, mapper));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        return new ObjectPipeline<>(this, apply(FunctionStage.TO_OBJECT, mapper));
    }

    public IntStream mapToInt(LongToIntFunction mapper) {
        return new IntPipeline(this, apply(FunctionStage.TO_INT, mapper));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return new DoublePipeline(this, apply(FunctionStage.TO_DOUBLE, mapper));
    }

    public DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    public LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        return then(new Flattening(apply(FunctionStage.TO_OBJECT, mapper)));
    }

    public Stream<Long> boxed() {
        return mapToObj(Long::valueOf);
    }

    public LongStream distinct() {
        return boxed().distinct().mapToLong(Long::longValue);
    }

    public LongStream sorted() {
        Stage input = consume(this);
        return then(new Deferred(input, () -> {
            long[] values = new LongPipeline(null, input).toArray();
            Arrays.sort(values);
            return LongSource.of(values, 0, values.length);
        }));
    }

    public LongStream limit(long count) {
        return then(slice(0, count));
    }

    public LongStream skip(long count) {
        return then(slice(count, Long.MAX_VALUE));
    }

    public void forEach(LongConsumer action) {
        Cursor each = start(action);
        Stage stages = each.stage;
        try {
            while (stages.pull(each)) {
                action.accept(each.integer);
            }
        } catch (Throwable failure) {
            stages.abandon(failure);
            throw failure;
        }
    }

    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    public long[] toArray() {
        LongBuffer buffer = new LongBuffer(expectedCount());
        forEach(buffer);
        return buffer.finish();
    }

    private static long fold(Cursor each, long result, LongBinaryOperator operator) {
        Stage stages = each.stage;
        try {
            while (stages.pull(each)) {
                result = operator.applyAsLong(result, each.integer);
            }
        } catch (Throwable failure) {
            stages.abandon(failure);
            throw failure;
        }
        return result;
    }

    public long reduce(long identity, LongBinaryOperator operator) {
        return fold(start(operator), identity, operator);
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        Cursor each = start(operator);
        return each.step() ? OptionalLong.of(fold(each, each.integer, operator)) : OptionalLong.empty();
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Objects.requireNonNull(accumulator);
        R result = supplier.get();
        forEach(value -> accumulator.accept(result, value));
        return result;
    }

    public long sum() {
        long sum = 0;
        for (Cursor each = start(this); each.step();) {
            sum += each.integer;
        }
        return sum;
    }

    public OptionalDouble average() {
        long sum = 0;
        long count = 0;
        for (Cursor each = start(this); each.step(); count++) {
            sum += each.integer;
        }
        return count == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) sum / count);
    }

    private OptionalLong extreme(boolean largest) {
        Cursor each = start(this);
        if (!each.step()) {
            return OptionalLong.empty();
        }
        long best = each.integer;
        while (each.step()) {
            best = largest ? Math.max(best, each.integer) : Math.min(best, each.integer);
        }
        return OptionalLong.of(best);
    }

    public OptionalLong min() {
        return extreme(false);
    }

    public OptionalLong max() {
        return extreme(true);
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(LongPredicate predicate) {
        return first(apply(FunctionStage.FILTER, predicate)) != null;
    }

    public boolean allMatch(LongPredicate predicate) {
        return first(apply(FunctionStage.DROP, predicate)) == null;
    }

    public boolean noneMatch(LongPredicate predicate) {
        return !anyMatch(predicate);
    }

    public OptionalLong findFirst() {
        Cursor found = first(consume(this));
        return found == null ? OptionalLong.empty() : OptionalLong.of(found.integer);
    }

    public OptionalLong findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfLong iterator() {
        return new LongCursor(consume(this), Spliterator.ORDERED);
    }

    public Spliterator.OfLong spliterator() {
        return (LongCursor) iterator();
    }
}
