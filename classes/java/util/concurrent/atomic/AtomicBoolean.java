package java.util.concurrent.atomic;

import java.io.Serializable;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
@SuppressWarnings("serial")
public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean initial) {
        value = initial;
    }

    public final boolean get() {
        return value;
    }

    public final boolean getPlain() {
        return value;
    }

    public final boolean getAcquire() {
        return value;
    }

    public final void set(boolean next) {
        value = next;
    }

    public final void lazySet(boolean next) {
        value = next;
    }

    public final void setPlain(boolean next) {
        value = next;
    }

    public final void setRelease(boolean next) {
        value = next;
    }

    public final boolean getAndSet(boolean next) {
        boolean old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    public final boolean compareAndExchange(boolean expected, boolean next) {
        boolean old = value;
        if (old == expected) {
            value = next;
        }
        return old;
    }

    public final boolean weakCompareAndSet(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
