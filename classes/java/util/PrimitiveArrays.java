package java.util;

import barebean.internal.Bounds;
import barebean.vm.Leaf;
import java.lang.reflect.Array;

/**
 * One implementation of each Arrays operation for all eight primitive types. An element's key is a long that
 * orders as the box's compareTo does: the value itself for the integer types, and 0 or 1 for a boolean.
 */
final class PrimitiveArrays {
    private static final int SMALL_RANGE = 16;

    private PrimitiveArrays() {}

    static long keyOf(float value) {
        int bits = Float.floatToIntBits(value);
        return bits ^ bits >> 31 >>> 1;
    }

    static long keyOf(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits ^ bits >> 63 >>> 1;
    }

    static void sort(Object array, int from, int to) {
        check(array, from, to);
        quicksort(array, from, to, 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(to - from)));
    }

    /** The steps are natives, and other threads may run between them. Bad luck ends in a heapsort. */
    private static void quicksort(Object array, int from, int to, int depthLeft) {
        while (to - from > SMALL_RANGE) {
            if (--depthLeft < 0) {
                heapsort(array, from, to);
                return;
            }
            int split = partition(array, from, to);
            if (split - from < to - split) {
                quicksort(array, from, split, depthLeft);
                from = split;
            } else {
                quicksort(array, split, to, depthLeft);
                to = split;
            }
        }
        insertionSort(array, from, to);
    }

    static int search(Object array, int from, int to, long key) {
        check(array, from, to);
        return bisect(array, from, to, key);
    }

    static boolean equal(Object left, Object right) {
        if (left == right || left == null || right == null) {
            return left == right;
        }
        int length = Array.getLength(left);
        return length == Array.getLength(right) && commonPrefix(left, 0, right, 0, length) == length;
    }

    static int mismatch(Object left, int leftFrom, int leftTo, Object right, int rightFrom, int rightTo) {
        check(left, leftFrom, leftTo);
        check(right, rightFrom, rightTo);
        int same = commonPrefix(
                left, leftFrom, right, rightFrom, Math.min(leftTo - leftFrom, rightTo - rightFrom));
        return same == leftTo - leftFrom && same == rightTo - rightFrom ? -1 : same;
    }

    static int compare(Object left, Object right, boolean unsigned) {
        if (left == right || left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        return compare(left, 0, Array.getLength(left), right, 0, Array.getLength(right), unsigned);
    }

    static int compare(Object left, int leftFrom, int leftTo, Object right, int rightFrom, int rightTo,
            boolean unsigned) {
        int index = mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
        if (index < 0 || index == leftTo - leftFrom || index == rightTo - rightFrom) {
            return leftTo - leftFrom - (rightTo - rightFrom);
        }
        long first = keyAt(left, leftFrom + index);
        long second = keyAt(right, rightFrom + index);
        if (left instanceof byte[] || left instanceof short[] || left instanceof char[]) {
            int mask = !unsigned ? -1 : left instanceof byte[] ? 0xff : 0xffff;
            return ((int) first & mask) - ((int) second & mask);
        }
        return unsigned ? Long.compareUnsigned(first, second) : Long.compare(first, second);
    }

    /** For all but float[] and double[], whose printing most programs should not have to link. */
    static String print(Object array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            long key = keyAt(array, i);
            text.append(i == 0 ? "" : ", ");
            if (array instanceof boolean[]) {
                text.append(key != 0);
            } else if (array instanceof char[]) {
                text.append((char) key);
            } else {
                text.append(key);
            }
        }
        return text.append(']').toString();
    }

    private static void check(Object array, int from, int to) {
        Bounds.checkRange(Array.getLength(array), from, to);
    }

    /** Zero for null. */
    @Leaf
    static native int hash(Object array);

    @Leaf
    private static native long keyAt(Object array, int index);

    /** For elements of up to four bytes. The caller has checked the range. */
    @Leaf(writes = true)
    static native void fill(Object array, int from, int to, int bits);

    /** The same for those of eight. */
    @Leaf(writes = true)
    static native void fillWide(Object array, int from, int to, long bits);

    @Leaf
    private static native int commonPrefix(
            Object left, int leftFrom, Object right, int rightFrom, int length);

    @Leaf
    private static native int bisect(Object array, int from, int to, long key);

    /** Returns a split strictly inside the range, with no element before it greater than any after it. */
    @Leaf(writes = true)
    private static native int partition(Object array, int from, int to);

    @Leaf(writes = true)
    private static native void insertionSort(Object array, int from, int to);

    @Leaf(writes = true)
    private static native void heapsort(Object array, int from, int to);
}
