package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class AtomicLong extends Number {
    private volatile long value;

    public AtomicLong() {}

    public AtomicLong(long initial) {
        value = initial;
    }

    public final long get() {
        return value;
    }

    public final long getPlain() {
        return value;
    }

    public final long getAcquire() {
        return value;
    }

    public final void set(long next) {
        value = next;
    }

    public final void lazySet(long next) {
        value = next;
    }

    public final void setPlain(long next) {
        value = next;
    }

    public final void setRelease(long next) {
        value = next;
    }

    public final long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(long expected, long next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    public final long compareAndExchange(long expected, long next) {
        long old = value;
        if (old == expected) {
            value = next;
        }
        return old;
    }

    public final boolean weakCompareAndSet(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long getAndDecrement() {
        return value--;
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndAdd(long delta) {
        long old = value;
        value = old + delta;
        return old;
    }

    public final long addAndGet(long delta) {
        return value += delta;
    }

    private long update(LongUnaryOperator unary, LongBinaryOperator binary, long operand, boolean wantOld) {
        while (true) {
            long old = value;
            long next = unary != null ? unary.applyAsLong(old) : binary.applyAsLong(old, operand);
            if (compareAndSet(old, next)) {
                return wantOld ? old : next;
            }
        }
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        return update(function, null, 0, true);
    }

    public final long updateAndGet(LongUnaryOperator function) {
        return update(function, null, 0, false);
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator function) {
        return update(null, function, operand, true);
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator function) {
        return update(null, function, operand, false);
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
