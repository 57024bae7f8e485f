package java.util;

import barebean.vm.Leaf;

/**
 * System.arraycopy without the checks that a caller has no need of. The arrays must not be null, and the
 * target must be able to hold any element of the source.
 */
final class Copies {
    private Copies() {}

    /** Arrays.copyOf, to a plain Object[]. */
    static Object[] of(Object[] source, int length) {
        Object[] copy = new Object[length];
        head(source, copy, source.length);
        return copy;
    }

    /** Copies the first elements: {@code count} of them, or fewer if either array is shorter. */
    @Leaf(writes = true)
    static native void head(Object source, Object target, int count);

    /** Moves elements one place towards the end. Both ranges must lie in the array. */
    @Leaf(writes = true)
    static native void shiftUp(Object[] array, int from, int to);
}
