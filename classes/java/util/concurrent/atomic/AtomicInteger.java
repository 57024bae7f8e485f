package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class AtomicInteger extends Number {
    private volatile int value;

    public AtomicInteger() {}

    public AtomicInteger(int initial) {
        value = initial;
    }

    public final int get() {
        return value;
    }

    public final int getPlain() {
        return value;
    }

    public final int getAcquire() {
        return value;
    }

    public final void set(int next) {
        value = next;
    }

    public final void lazySet(int next) {
        value = next;
    }

    public final void setPlain(int next) {
        value = next;
    }

    public final void setRelease(int next) {
        value = next;
    }

    public final int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(int expected, int next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    public final int compareAndExchange(int expected, int next) {
        int old = value;
        if (old == expected) {
            value = next;
        }
        return old;
    }

    public final boolean weakCompareAndSet(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int getAndDecrement() {
        return value--;
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndAdd(int delta) {
        int old = value;
        value = old + delta;
        return old;
    }

    public final int addAndGet(int delta) {
        return value += delta;
    }

    private int update(IntUnaryOperator unary, IntBinaryOperator binary, int operand, boolean wantOld) {
        while (true) {
            int old = value;
            int next = unary != null ? unary.applyAsInt(old) : binary.applyAsInt(old, operand);
            if (compareAndSet(old, next)) {
                return wantOld ? old : next;
            }
        }
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        return update(function, null, 0, true);
    }

    public final int updateAndGet(IntUnaryOperator function) {
        return update(function, null, 0, false);
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator function) {
        return update(null, function, operand, true);
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator function) {
        return update(null, function, operand, false);
    }

    public String toString() {
        return String.valueOf(value);
    }

    public int intValue() {
        return value;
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
