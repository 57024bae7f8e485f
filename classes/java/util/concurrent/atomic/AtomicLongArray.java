package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class AtomicLongArray implements Serializable {
    private final long[] values;

    public AtomicLongArray(int length) {
        values = new long[length];
    }

    public AtomicLongArray(long[] initial) {
        values = initial.clone();
    }

    public final int length() {
        return values.length;
    }

    public final long get(int index) {
        return values[index];
    }

    public final void set(int index, long next) {
        values[index] = next;
    }

    public final void lazySet(int index, long next) {
        values[index] = next;
    }

    public final long getAndSet(int index, long next) {
        long old = values[index];
        values[index] = next;
        return old;
    }

    public final boolean compareAndSet(int index, long expected, long next) {
        if (values[index] != expected) {
            return false;
        }
        values[index] = next;
        return true;
    }

    public final long compareAndExchange(int index, long expected, long next) {
        long old = values[index];
        if (old == expected) {
            values[index] = next;
        }
        return old;
    }

    public final long getAndIncrement(int index) {
        return values[index]++;
    }

    public final long getAndDecrement(int index) {
        return values[index]--;
    }

    public final long incrementAndGet(int index) {
        return ++values[index];
    }

    public final long decrementAndGet(int index) {
        return --values[index];
    }

    public final long getAndAdd(int index, long delta) {
        long old = values[index];
        values[index] = old + delta;
        return old;
    }

    public final long addAndGet(int index, long delta) {
        return values[index] += delta;
    }

    private long update(
            int index, LongUnaryOperator unary, LongBinaryOperator binary, long operand, boolean wantOld) {
        while (true) {
            long old = values[index];
            long next = unary != null ? unary.applyAsLong(old) : binary.applyAsLong(old, operand);
            if (compareAndSet(index, old, next)) {
                return wantOld ? old : next;
            }
        }
    }

    public final long getAndUpdate(int index, LongUnaryOperator function) {
        return update(index, function, null, 0, true);
    }

    public final long updateAndGet(int index, LongUnaryOperator function) {
        return update(index, function, null, 0, false);
    }

    public final long getAndAccumulate(int index, long operand, LongBinaryOperator function) {
        return update(index, null, function, operand, true);
    }

    public final long accumulateAndGet(int index, long operand, LongBinaryOperator function) {
        return update(index, null, function, operand, false);
    }

    public final boolean weakCompareAndSet(int index, long expected, long next) {
        return compareAndSet(index, expected, next);
    }

    public String toString() {
        return Arrays.toString(values);
    }
}
