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
        consume(action).feed(new IntSink.Each(action));
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public int[] toArray() {
        IntBuffer buffer = new IntBuffer(expectedCount());
        forEach(buffer);
        return buffer.finish();
    }

    private IntSink.Reducing fold(IntBinaryOperator operator, int identity, boolean hasIdentity) {
        IntSink.Reducing sink = new IntSink.Reducing(operator, identity, hasIdentity);
        consume(operator).feed(sink);
        return sink;
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        return fold(operator, identity, true).result;
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        IntSink.Reducing sink = fold(operator, 0, false);
        return sink.hasResult ? OptionalInt.of(sink.result) : OptionalInt.empty();
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Objects.requireNonNull(accumulator);
        R result = supplier.get();
        forEach(value -> accumulator.accept(result, value));
        return result;
    }

    private static IntSink.Totals total(Stage stages) {
        IntSink.Totals sink = new IntSink.Totals();
        stages.feed(sink);
        return sink;
    }

    long countAll(Stage stages) {
        return total(stages).count;
    }

    public int sum() {
        IntSink.Summing sink = new IntSink.Summing();
        consume(this).feed(sink);
        return sink.sum;
    }

    public OptionalDouble average() {
        IntSink.Totals totals = total(consume(this));
        return totals.count == 0 ? OptionalDouble.empty()
                                 : OptionalDouble.of((double) totals.sum / totals.count);
    }

    public OptionalInt min() {
        return reduce(Math::min);
    }

    public OptionalInt max() {
        return reduce(Math::max);
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(IntPredicate predicate) {
        return consume(predicate).feed(new IntSink.Seeking(predicate, true));
    }

    public boolean allMatch(IntPredicate predicate) {
        return !consume(predicate).feed(new IntSink.Seeking(predicate, false));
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
