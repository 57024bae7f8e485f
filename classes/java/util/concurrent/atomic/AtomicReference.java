package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class AtomicReference<V> implements Serializable {
    private volatile V value;

    public AtomicReference() {}

    public AtomicReference(V initial) {
        value = initial;
    }

    public final V get() {
        return value;
    }

    public final V getPlain() {
        return value;
    }

    public final V getAcquire() {
        return value;
    }

    public final void set(V next) {
        value = next;
    }

    public final void lazySet(V next) {
        value = next;
    }

    public final void setPlain(V next) {
        value = next;
    }

    public final void setRelease(V next) {
        value = next;
    }

    public final V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(V expected, V next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    public final V compareAndExchange(V expected, V next) {
        V old = value;
        if (old == expected) {
            value = next;
        }
        return old;
    }

    public final boolean weakCompareAndSet(V expected, V next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(V expected, V next) {
        return compareAndSet(expected, next);
    }

    private V update(UnaryOperator<V> unary, BinaryOperator<V> binary, V operand, boolean wantOld) {
        while (true) {
            V old = value;
            V next = unary != null ? unary.apply(old) : binary.apply(old, operand);
            if (compareAndSet(old, next)) {
                return wantOld ? old : next;
            }
        }
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        return update(function, null, null, true);
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        return update(function, null, null, false);
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
        return update(null, function, operand, true);
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
        return update(null, function, operand, false);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
