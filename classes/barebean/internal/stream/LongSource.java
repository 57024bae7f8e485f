package barebean.internal.stream;

import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/** Where a stream of long elements starts. */
public final class LongSource extends Source implements LongConsumer {
    private long current;

    public LongSource(int kind, Object source, long seed) {
        super(kind, source);
        current = seed;
    }

    public static Stage of(long[] array, int from, int to) {
        return new LongSource(ARRAY, array, 0).slice(array.length, from, to);
    }

    public void accept(long value) {
        current = value;
    }

    protected boolean pull(Cursor into) {
        switch (kind) {
            case ARRAY:
                if (index >= end) {
                    return false;
                }
                current = ((long[]) source)[index++];
                break;
            case ITERATOR:
                PrimitiveIterator.OfLong each = (PrimitiveIterator.OfLong) source;
                if (!each.hasNext()) {
                    return false;
                }
                current = each.nextLong();
                index++;
                break;
            case SPLITERATOR:
                if (!((Spliterator.OfLong) source).tryAdvance(this)) {
                    return false;
                }
                break;
            case GENERATED:
                current = ((LongSupplier) source).getAsLong();
                break;
            default:
                if (index > 0) {
                    current = ((LongUnaryOperator) source).applyAsLong(current);
                }
                index = 1;
        }
        into.integer = current;
        return true;
    }
}
