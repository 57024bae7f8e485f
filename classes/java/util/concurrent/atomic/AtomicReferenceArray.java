package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings({"serial", "unchecked"})
public class AtomicReferenceArray<V> implements Serializable {
    private final Object[] values;

    public AtomicReferenceArray(int length) {
        values = new Object[length];
    }

    public AtomicReferenceArray(V[] initial) {
        values = Arrays.copyOf(initial, initial.length, Object[].class);
    }

    public final int length() {
        return values.length;
    }

    public final V get(int index) {
        return (V) values[index];
    }

    public final void set(int index, V next) {
        values[index] = next;
    }

    public final void lazySet(int index, V next) {
        values[index] = next;
    }

    public final V getAndSet(int index, V next) {
        V old = (V) values[index];
        values[index] = next;
        return old;
    }

    public final boolean compareAndSet(int index, V expected, V next) {
        if (values[index] != expected) {
            return false;
        }
        values[index] = next;
        return true;
    }

    public final V compareAndExchange(int index, V expected, V next) {
        V old = (V) values[index];
        if (old == expected) {
            values[index] = next;
        }
        return old;
    }

    private V update(
            int index, UnaryOperator<V> unary, BinaryOperator<V> binary, V operand, boolean wantOld) {
        while (true) {
            V old = (V) values[index];
            V next = unary != null ? unary.apply(old) : binary.apply(old, operand);
            if (compareAndSet(index, old, next)) {
                return wantOld ? old : next;
            }
        }
    }

    public final V getAndUpdate(int index, UnaryOperator<V> function) {
        return update(index, function, null, null, true);
    }

    public final V updateAndGet(int index, UnaryOperator<V> function) {
        return update(index, function, null, null, false);
    }

    public final V getAndAccumulate(int index, V operand, BinaryOperator<V> function) {
        return update(index, null, function, operand, true);
    }

    public final V accumulateAndGet(int index, V operand, BinaryOperator<V> function) {
        return update(index, null, function, operand, false);
    }

    public final boolean weakCompareAndSet(int index, V expected, V next) {
        return compareAndSet(index, expected, next);
    }

    public String toString() {
        return Arrays.toString(values);
    }
}
