package barebean.internal.stream;

import barebean.internal.collections.Guard;
import barebean.internal.collections.GuardedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

@SuppressWarnings("unchecked")
public final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    public ObjectPipeline(Pipeline<?, ?> previous, Stage stage) {
        super(previous, stage);
    }

    private Stage apply(int operation, Object function) {
        return new ObjectStage(consume(function), operation, function);
    }

    private Stage mapping(Function<?, ?> mapper) {
        return new Mapping.ObjectToObject(consume(mapper), (Function<Object, ?>) mapper);
    }

    private Stage flatten(Function<?, ?> mapper) {
        return new Flattening(mapping(mapper));
    }

    private <R> Stream<R> then(Stage stage) {
        return new ObjectPipeline<>(this, stage);
    }

    public Stream<T> filter(Predicate<? super T> predicate) {
        return then(new ObjectFilter(consume(predicate), (Predicate<Object>) predicate));
    }

    public Stream<T> takeWhile(Predicate<? super T> predicate) {
        return then(apply(FunctionStage.TAKE, predicate));
    }

    public Stream<T> dropWhile(Predicate<? super T> predicate) {
        return then(apply(FunctionStage.DROP, predicate));
    }

    public Stream<T> peek(Consumer<? super T> action) {
        return then(apply(FunctionStage.PEEK, action));
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        return then(mapping(mapper));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return then(flatten(mapper));
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return new IntPipeline(this, new Mapping.ObjectToInt(consume(mapper), (ToIntFunction<Object>) mapper));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntPipeline(this, flatten(mapper));
    }

    public LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return new LongPipeline(this, apply(FunctionStage.TO_LONG, mapper));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongPipeline(this, flatten(mapper));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return new DoublePipeline(this, apply(FunctionStage.TO_DOUBLE, mapper));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoublePipeline(this, flatten(mapper));
    }

    public Stream<T> distinct() {
        return filter(new HashSet<T>()::add);
    }

    public Stream<T> sorted() {
        return sort(consume(this), null);
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return sort(consume(order), order);
    }

    private Stream<T> sort(Stage input, Comparator<? super T> order) {
        return then(new Deferred(input, () -> {
            T[] values = (T[]) new ObjectPipeline<>(null, input).toArray();
            Arrays.sort(values, order);
            return ObjectSource.of(values, 0, values.length);
        }));
    }

    public Stream<T> limit(long count) {
        return then(slice(0, count));
    }

    public Stream<T> skip(long count) {
        return then(slice(count, Long.MAX_VALUE));
    }

    public void forEach(Consumer<? super T> action) {
        consume(action).feed(new ObjectSink.Each((Consumer<Object>) action));
    }

    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    private ArrayList<T> drain() {
        ArrayList<T> list = new ArrayList<>(expectedCount());
        consume(this).feed(new ObjectSink() {
            public boolean take(Object value) {
                list.add((T) value);
                return false;
            }
        });
        return list;
    }

    public Object[] toArray() {
        return drain().toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        ArrayList<T> list = drain();
        A[] array = generator.apply(list.size());
        if (array.length != list.size()) {
            throw new IllegalStateException(
                    "The generator's array has length " + array.length + ", not " + list.size());
        }
        return list.toArray(array);
    }

    public List<T> toList() {
        return new GuardedList.Indexed<>(drain(), Guard.READ_ONLY);
    }

    private ObjectSink.Reducing fold(BiFunction<?, ?, ?> operator, Object identity, boolean hasIdentity) {
        Stage stages = consume(operator);
        ObjectSink.Reducing sink =
                new ObjectSink.Reducing((BiFunction<Object, Object, ?>) operator, identity, hasIdentity);
        stages.feed(sink);
        return sink;
    }

    public T reduce(T identity, BinaryOperator<T> operator) {
        return (T) fold(operator, identity, true).result;
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        ObjectSink.Reducing sink = fold(operator, null, false);
        return sink.hasResult ? Optional.of((T) sink.result) : Optional.empty();
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        Objects.requireNonNull(combiner);
        return (U) fold(accumulator, identity, true).result;
    }

    private <R> R gather(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator) {
        Stage stages = consume(accumulator);
        R result = supplier.get();
        stages.feed(new ObjectSink.Gathering((BiConsumer<Object, Object>) accumulator, result));
        return result;
    }

    long countAll(Stage stages) {
        ObjectSink.Counting sink = new ObjectSink.Counting();
        stages.feed(sink);
        return sink.count;
    }

    public <R> R collect(
            Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        return gather(supplier, accumulator);
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        return Fold.complete(collector, gather(collector.supplier(), collector.accumulator()));
    }

    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.minBy(order));
    }

    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.maxBy(order));
    }

    public boolean anyMatch(Predicate<? super T> predicate) {
        return consume(predicate).feed(new ObjectSink.Seeking((Predicate<Object>) predicate, true));
    }

    public boolean allMatch(Predicate<? super T> predicate) {
        return !consume(predicate).feed(new ObjectSink.Seeking((Predicate<Object>) predicate, false));
    }

    public boolean noneMatch(Predicate<? super T> predicate) {
        return !anyMatch(predicate);
    }

    public Optional<T> findFirst() {
        ObjectSink.First sink = new ObjectSink.First();
        return consume(this).feed(sink) ? Optional.of((T) sink.found) : Optional.empty();
    }

    public Optional<T> findAny() {
        return findFirst();
    }

    public Iterator<T> iterator() {
        return new ObjectCursor<>(consume(this), Spliterator.ORDERED);
    }

    public Spliterator<T> spliterator() {
        return (ObjectCursor<T>) iterator();
    }
}
