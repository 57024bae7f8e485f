package java.util;

/** The stable sort for objects. It needs room for half the range, and only one pass if that is in order. */
final class MergeSort {
    private static final int SMALL_RANGE = 16;

    private MergeSort() {}

    /** A null order is the natural one. */
    @SuppressWarnings("unchecked")
    static int compare(Object left, Object right, Comparator<?> order) {
        return order == null ? ((Comparable<Object>) left).compareTo(right)
                             : ((Comparator<Object>) order).compare(left, right);
    }

    static void sort(Object[] array, int from, int to, Comparator<?> order) {
        sort(array, from, to, order, to - from > SMALL_RANGE ? new Object[(to - from) / 2] : null);
    }

    private static void sort(Object[] array, int from, int to, Comparator<?> order, Object[] spare) {
        if (to - from <= SMALL_RANGE) {
            insertionSort(array, from, to, order);
            return;
        }
        int middle = from + to >>> 1;
        sort(array, from, middle, order, spare);
        sort(array, middle, to, order, spare);
        if (compare(array[middle], array[middle - 1], order) >= 0) {
            return;
        }
        int count = middle - from;
        System.arraycopy(array, from, spare, 0, count);
        int left = 0;
        int right = middle;
        try {
            Object first = spare[0];
            Object second = array[right];
            for (;;) {
                if (compare(second, first, order) < 0) {
                    array[from++] = second;
                    if (++right == to) {
                        break;
                    }
                    second = array[right];
                } else {
                    array[from++] = first;
                    if (++left == count) {
                        break;
                    }
                    first = spare[left];
                }
            }
        } finally {
            // Even if the comparator throws, no element is lost.
            System.arraycopy(spare, left, array, from, count - left);
        }
    }

    private static void insertionSort(Object[] array, int from, int to, Comparator<?> order) {
        // Where an element was in its place, the next probably is too, and one comparison shows that.
        boolean wasInPlace = true;
        for (int i = from + 1; i < to; i++) {
            Object element = array[i];
            int low = from;
            int high = i;
            if (wasInPlace && compare(element, array[--high], order) >= 0) {
                continue;
            }
            while (low < high) {
                int middle = low + high >>> 1;
                if (compare(element, array[middle], order) < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            wasInPlace = low == i;
            Copies.shiftUp(array, low, i);
            array[low] = element;
        }
    }
}
