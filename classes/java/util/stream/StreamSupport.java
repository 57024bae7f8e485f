package java.util.stream;

import barebean.internal.stream.BoxedSource;
import barebean.internal.stream.Cursor;
import barebean.internal.stream.Deferred;
import barebean.internal.stream.DoublePipeline;
import barebean.internal.stream.DoubleSource;
import barebean.internal.stream.IntPipeline;
import barebean.internal.stream.IntSource;
import barebean.internal.stream.LongPipeline;
import barebean.internal.stream.LongSource;
import barebean.internal.stream.ObjectPipeline;
import barebean.internal.stream.ObjectSource;
import barebean.internal.stream.Source;
import barebean.internal.stream.Stage;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;

public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        Stage own = Cursor.stageOf(source);
        return new ObjectPipeline<T>(
                null, own != null ? own : new ObjectSource(Source.SPLITERATOR, source, null))
                .withParallel(parallel);
    }

    public static <T> Stream<T> stream(
            Supplier<? extends Spliterator<T>> source, int flags, boolean parallel) {
        return new ObjectPipeline<T>(null, supplied(source)).withParallel(parallel);
    }

    public static IntStream intStream(Spliterator.OfInt source, boolean parallel) {
        Stage own = Cursor.stageOf(source);
        return new IntPipeline(null, own != null ? own : new IntSource(Source.SPLITERATOR, source, 0))
                .withParallel(parallel);
    }

    public static IntStream intStream(
            Supplier<? extends Spliterator.OfInt> source, int flags, boolean parallel) {
        return new IntPipeline(null, supplied(source)).withParallel(parallel);
    }

    public static LongStream longStream(Spliterator.OfLong source, boolean parallel) {
        Stage own = Cursor.stageOf(source);
        return new LongPipeline(null, own != null ? own : new LongSource(Source.SPLITERATOR, source, 0))
                .withParallel(parallel);
    }

    public static LongStream longStream(
            Supplier<? extends Spliterator.OfLong> source, int flags, boolean parallel) {
        return new LongPipeline(null, supplied(source)).withParallel(parallel);
    }

    public static DoubleStream doubleStream(Spliterator.OfDouble source, boolean parallel) {
        Stage own = Cursor.stageOf(source);
        return new DoublePipeline(null, own != null ? own : new DoubleSource(Source.SPLITERATOR, source, 0))
                .withParallel(parallel);
    }

    public static DoubleStream doubleStream(
            Supplier<? extends Spliterator.OfDouble> source, int flags, boolean parallel) {
        return new DoublePipeline(null, supplied(source)).withParallel(parallel);
    }

    private static Stage supplied(Supplier<? extends Spliterator<?>> supplier) {
        Objects.requireNonNull(supplier);
        return new Deferred(null, () -> new BoxedSource(Spliterators.iterator(supplier.get())));
    }
}
