package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class AtomicIntegerArray implements Serializable {
    private final int[] values;

    public AtomicIntegerArray(int length) {
        values = new int[length];
    }

    public AtomicIntegerArray(int[] initial) {
        values = initial.clone();
    }

    public final int length() {
        return values.length;
    }

    public final int get(int index) {
        return values[index];
    }

    public final void set(int index, int next) {
        values[index] = next;
    }

    public final void lazySet(int index, int next) {
        values[index] = next;
    }

    public final int getAndSet(int index, int next) {
        int old = values[index];
        values[index] = next;
        return old;
    }

    public final boolean compareAndSet(int index, int expected, int next) {
        if (values[index] != expected) {
            return false;
        }
        values[index] = next;
        return true;
    }

    public final int compareAndExchange(int index, int expected, int next) {
        int old = values[index];
        if (old == expected) {
            values[index] = next;
        }
        return old;
    }

    public final int getAndIncrement(int index) {
        return values[index]++;
    }

    public final int getAndDecrement(int index) {
        return values[index]--;
    }

    public final int incrementAndGet(int index) {
        return ++values[index];
    }

    public final int decrementAndGet(int index) {
        return --values[index];
    }

    public final int getAndAdd(int index, int delta) {
        int old = values[index];
        values[index] = old + delta;
        return old;
    }

    public final int addAndGet(int index, int delta) {
        return values[index] += delta;
    }

    private int update(
            int index, IntUnaryOperator unary, IntBinaryOperator binary, int operand, boolean wantOld) {
        while (true) {
            int old = values[index];
            int next = unary != null ? unary.applyAsInt(old) : binary.applyAsInt(old, operand);
            if (compareAndSet(index, old, next)) {
                return wantOld ? old : next;
            }
        }
    }

    public final int getAndUpdate(int index, IntUnaryOperator function) {
        return update(index, function, null, 0, true);
    }

    public final int updateAndGet(int index, IntUnaryOperator function) {
        return update(index, function, null, 0, false);
    }

    public final int getAndAccumulate(int index, int operand, IntBinaryOperator function) {
        return update(index, null, function, operand, true);
    }

    public final int accumulateAndGet(int index, int operand, IntBinaryOperator function) {
        return update(index, null, function, operand, false);
    }

    public final boolean weakCompareAndSet(int index, int expected, int next) {
        return compareAndSet(index, expected, next);
    }

    public String toString() {
        return Arrays.toString(values);
    }
}
