package barebean.internal.stream;

import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** Where a stream of double elements starts. */
public final class DoubleSource extends Source implements DoubleConsumer {
    private double current;

    public DoubleSource(int kind, Object source, double seed) {
        super(kind, source);
        current = seed;
    }

    public static Stage of(double[] array, int from, int to) {
        return new DoubleSource(ARRAY, array, 0).slice(array.length, from, to);
    }

    public void accept(double value) {
        current = value;
    }

    protected boolean pull(Cursor into) {
        switch (kind) {
            case ARRAY:
                if (index >= end) {
                    return false;
                }
                current = ((double[]) source)[index++];
                break;
            case ITERATOR:
                PrimitiveIterator.OfDouble each = (PrimitiveIterator.OfDouble) source;
                if (!each.hasNext()) {
                    return false;
                }
                current = each.nextDouble();
                index++;
                break;
            case SPLITERATOR:
                if (!((Spliterator.OfDouble) source).tryAdvance(this)) {
                    return false;
                }
                break;
            case GENERATED:
                current = ((DoubleSupplier) source).getAsDouble();
                break;
            default:
                if (index > 0) {
                    current = ((DoubleUnaryOperator) source).applyAsDouble(current);
                }
                index = 1;
        }
        into.real = current;
        return true;
    }
}
