package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Arrays;
import java.util.stream.LongStream;

public final class LongBuffer implements LongStream.Builder {
    private long[] values;
    private int count;

    public LongBuffer(int capacity) {
        values = new long[capacity];
    }

    public void accept(long value) {
        Checks.state(values != null);
        if (count == values.length) {
            values = Arrays.copyOf(values, count + (count >> 1) + 4);
        }
        values[count++] = value;
    }

    long[] finish() {
        long[] result = values;
        Checks.state(result != null);
        values = null;
        return count == result.length ? result : Arrays.copyOf(result, count);
    }

    public LongStream build() {
        return LongStream.of(finish());
    }
}
