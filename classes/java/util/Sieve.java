package java.util;

import java.util.function.Predicate;

/**
 * Removes many elements of an array in two passes. Every element is asked about before any moves, so a filter
 * may read its collection or throw. A range may wrap round the end of the array.
 */
final class Sieve {
    private Sieve() {}

    /** A bit for each element of the range that the filter accepts. */
    @SuppressWarnings("unchecked")
    static <E> int[] mark(Object[] array, int slot, int count, Predicate<E> filter) {
        Objects.requireNonNull(filter);
        int[] marks = new int[(count >> 5) + 1];
        for (int i = 0; i < count; i++) {
            if (slot == array.length) {
                slot = 0;
            }
            if (filter.test((E) array[slot++])) {
                marks[i >> 5] |= 1 << i;
            }
        }
        return marks;
    }

    /** Moves the unmarked elements to the start of the range, and counts them. The caller drops the rest. */
    static int compact(Object[] array, int slot, int count, int[] marks) {
        int length = array.length;
        int target = slot;
        // What comes before the first mark stays where it is.
        for (int i = 0; i < count >> 5 && marks[i] == 0; i++) {
            target += Integer.SIZE;
        }
        for (int i = target, end = slot + count; i < end; i++) {
            if ((marks[i - slot >> 5] & 1 << i - slot) == 0) {
                array[target < length ? target : target - length] = array[i < length ? i : i - length];
                target++;
            }
        }
        return target - slot;
    }

    /** The filter of removeAll, or of retainAll. */
    static Predicate<Object> membership(Collection<?> other, boolean contained) {
        return element -> other.contains(element) == contained;
    }
}
