package java.util;

import barebean.internal.stream.DoubleCursor;
import barebean.internal.stream.DoubleSource;
import barebean.internal.stream.Estimate;
import barebean.internal.stream.IntCursor;
import barebean.internal.stream.IntSource;
import barebean.internal.stream.LongCursor;
import barebean.internal.stream.LongSource;
import barebean.internal.stream.ObjectCursor;
import barebean.internal.stream.ObjectSource;
import barebean.internal.stream.Source;

/** Streams run on one core, so none of the library's spliterators splits. */
@SuppressWarnings("exports")
public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> emptySpliterator() {
        return spliterator(new Object[0], 0);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int flags) {
        return spliterator(array, 0, array.length, flags);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int from, int to, int flags) {
        return new ObjectCursor<>(ObjectSource.of(array, from, to), flags);
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> items, int flags) {
        return new ObjectCursor<>(new ObjectSource(Source.COLLECTION, items, null), flags);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> each, long size, int flags) {
        return new ObjectCursor<>(new ObjectSource(Source.ITERATOR, each, null).sized(size), flags);
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> each, int flags) {
        return spliterator(each, -1, flags);
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return new ObjectCursor<>(new ObjectSource(Source.SPLITERATOR, source, null), 0);
    }

    public static Spliterator.OfInt emptyIntSpliterator() {
        return spliterator(new int[0], 0);
    }

    public static Spliterator.OfInt spliterator(int[] array, int flags) {
        return spliterator(array, 0, array.length, flags);
    }

    public static Spliterator.OfInt spliterator(int[] array, int from, int to, int flags) {
        return new IntCursor(IntSource.of(array, from, to), flags);
    }

    public static Spliterator.OfInt spliterator(PrimitiveIterator.OfInt each, long size, int flags) {
        return new IntCursor(new IntSource(Source.ITERATOR, each, 0).sized(size), flags);
    }

    public static Spliterator.OfInt spliteratorUnknownSize(PrimitiveIterator.OfInt each, int flags) {
        return spliterator(each, -1, flags);
    }

    public static PrimitiveIterator.OfInt iterator(Spliterator.OfInt source) {
        return new IntCursor(new IntSource(Source.SPLITERATOR, source, 0), 0);
    }

    public static Spliterator.OfLong emptyLongSpliterator() {
        return spliterator(new long[0], 0);
    }

    public static Spliterator.OfLong spliterator(long[] array, int flags) {
        return spliterator(array, 0, array.length, flags);
    }

    public static Spliterator.OfLong spliterator(long[] array, int from, int to, int flags) {
        return new LongCursor(LongSource.of(array, from, to), flags);
    }

    public static Spliterator.OfLong spliterator(PrimitiveIterator.OfLong each, long size, int flags) {
        return new LongCursor(new LongSource(Source.ITERATOR, each, 0).sized(size), flags);
    }

    public static Spliterator.OfLong spliteratorUnknownSize(PrimitiveIterator.OfLong each, int flags) {
        return spliterator(each, -1, flags);
    }

    public static PrimitiveIterator.OfLong iterator(Spliterator.OfLong source) {
        return new LongCursor(new LongSource(Source.SPLITERATOR, source, 0), 0);
    }

    public static Spliterator.OfDouble emptyDoubleSpliterator() {
        return spliterator(new double[0], 0);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int flags) {
        return spliterator(array, 0, array.length, flags);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int from, int to, int flags) {
        return new DoubleCursor(DoubleSource.of(array, from, to), flags);
    }

    public static Spliterator.OfDouble spliterator(PrimitiveIterator.OfDouble each, long size, int flags) {
        return new DoubleCursor(new DoubleSource(Source.ITERATOR, each, 0).sized(size), flags);
    }

    public static Spliterator.OfDouble spliteratorUnknownSize(PrimitiveIterator.OfDouble each, int flags) {
        return spliterator(each, -1, flags);
    }

    public static PrimitiveIterator.OfDouble iterator(Spliterator.OfDouble source) {
        return new DoubleCursor(new DoubleSource(Source.SPLITERATOR, source, 0), 0);
    }

    public abstract static class AbstractSpliterator<T> extends Estimate implements Spliterator<T> {
        protected AbstractSpliterator(long size, int flags) {
            super(size, flags);
        }

        public Spliterator<T> trySplit() {
            return null;
        }
    }

    public abstract static class AbstractIntSpliterator extends Estimate implements Spliterator.OfInt {
        protected AbstractIntSpliterator(long size, int flags) {
            super(size, flags);
        }

        public Spliterator.OfInt trySplit() {
            return null;
        }
    }

    public abstract static class AbstractLongSpliterator extends Estimate implements Spliterator.OfLong {
        protected AbstractLongSpliterator(long size, int flags) {
            super(size, flags);
        }

        public Spliterator.OfLong trySplit() {
            return null;
        }
    }

    public abstract static class AbstractDoubleSpliterator extends Estimate implements Spliterator.OfDouble {
        protected AbstractDoubleSpliterator(long size, int flags) {
            super(size, flags);
        }

        public Spliterator.OfDouble trySplit() {
            return null;
        }
    }
}
