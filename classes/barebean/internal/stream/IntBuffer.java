package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Arrays;
import java.util.stream.IntStream;

public final class IntBuffer implements IntStream.Builder {
    private int[] values;
    private int count;

    public IntBuffer(int capacity) {
        values = new int[capacity];
    }

    public void accept(int value) {
        Checks.state(values != null);
        if (count == values.length) {
            values = Arrays.copyOf(values, count + (count >> 1) + 4);
        }
        values[count++] = value;
    }

    int[] finish() {
        int[] result = values;
        Checks.state(result != null);
        values = null;
        return count == result.length ? result : Arrays.copyOf(result, count);
    }

    public IntStream build() {
        return IntStream.of(finish());
    }
}
