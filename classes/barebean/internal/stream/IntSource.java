package barebean.internal.stream;

import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

/** Where a stream of int elements starts. */
public final class IntSource extends Source implements IntConsumer {
    private int current;

    public IntSource(int kind, Object source, int seed) {
        super(kind, source);
        current = seed;
    }

    public static Stage of(int[] array, int from, int to) {
        return new IntSource(ARRAY, array, 0).slice(array.length, from, to);
    }

    public void accept(int value) {
        current = value;
    }

    boolean feed(IntSink sink) {
        if (kind != ARRAY) {
            return super.feed(sink);
        }
        int[] array = (int[]) source;
        while (index < end) {
            if (sink.take(array[index++])) {
                return true;
            }
        }
        return false;
    }

    protected boolean pull(Cursor into) {
        switch (kind) {
            case ARRAY:
                if (index >= end) {
                    return false;
                }
                into.integer = ((int[]) source)[index++];
                return true;
            case ITERATOR:
                PrimitiveIterator.OfInt each = (PrimitiveIterator.OfInt) source;
                if (!each.hasNext()) {
                    return false;
                }
                current = each.nextInt();
                index++;
                break;
            case SPLITERATOR:
                if (!((Spliterator.OfInt) source).tryAdvance(this)) {
                    return false;
                }
                break;
            case GENERATED:
                current = ((IntSupplier) source).getAsInt();
                break;
            default:
                if (index > 0) {
                    current = ((IntUnaryOperator) source).applyAsInt(current);
                }
                index = 1;
        }
        into.integer = current;
        return true;
    }
}
