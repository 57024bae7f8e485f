package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Arrays;
import java.util.stream.DoubleStream;

public final class DoubleBuffer implements DoubleStream.Builder {
    private double[] values;
    private int count;

    public DoubleBuffer(int capacity) {
        values = new double[capacity];
    }

    public void accept(double value) {
        Checks.state(values != null);
        if (count == values.length) {
            values = Arrays.copyOf(values, count + (count >> 1) + 4);
        }
        values[count++] = value;
    }

    double[] finish() {
        double[] result = values;
        Checks.state(result != null);
        values = null;
        return count == result.length ? result : Arrays.copyOf(result, count);
    }

    public DoubleStream build() {
        return DoubleStream.of(finish());
    }
}
