package java.util.concurrent.atomic;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class LongAdder extends Number {
    private volatile long value;

    public LongAdder() {}

    public void add(long delta) {
        value += delta;
    }

    public void increment() {
        value++;
    }

    public void decrement() {
        value--;
    }

    public long sum() {
        return value;
    }

    public void reset() {
        value = 0;
    }

    public long sumThenReset() {
        long sum = value;
        value = 0;
        return sum;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }
}
