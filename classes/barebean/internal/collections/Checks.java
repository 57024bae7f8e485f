package barebean.internal.collections;

import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** The argument and state checks that the collections share. */
public final class Checks {
    private Checks() {}

    public static void unchanged(int expected, int actual) {
        if (expected != actual) {
            throw new ConcurrentModificationException();
        }
    }

    public static void present(boolean present) {
        if (!present) {
            throw new NoSuchElementException();
        }
    }

    /** For the result of a poll or a peek in a queue that holds no nulls. */
    public static <E> E found(E element) {
        present(element != null);
        return element;
    }

    public static void state(boolean valid) {
        if (!valid) {
            throw new IllegalStateException();
        }
    }

    public static void argument(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException();
        }
    }

    public static void argument(boolean valid, String message) {
        if (!valid) {
            throw new IllegalArgumentException(message);
        }
    }

    public static int notNegative(int value, String prefix) {
        if (value < 0) {
            throw new IllegalArgumentException(prefix + value);
        }
        return value;
    }

    public static void loadFactor(float value, String prefix) {
        if (!(value > 0)) {
            throw new IllegalArgumentException(prefix + value);
        }
    }

    /** A place between elements, which may be the end. */
    public static void position(int index, int size) {
        if (index < 0 || index > size) {
            throw outside(index, size);
        }
    }

    public static IndexOutOfBoundsException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    public static UnsupportedOperationException unsupported() {
        return new UnsupportedOperationException();
    }
}
