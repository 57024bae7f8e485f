package java.util;

import barebean.internal.Bounds;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The parallel methods run in the calling thread. PrimitiveArrays and MergeSort hold the algorithms. */
public class Arrays {
    private static final int CHARACTERISTICS = Spliterator.ORDERED | Spliterator.IMMUTABLE;

    private Arrays() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... elements) {
        return new ArrayView<>(Objects.requireNonNull(elements));
    }

    public static void sort(byte[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(byte[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(byte[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(byte[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(short[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(short[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(short[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(short[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(char[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(char[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(char[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(char[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(int[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(int[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(int[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(int[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(long[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(long[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(long[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(float[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(float[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(float[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(float[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(double[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void sort(double[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void parallelSort(double[] array) {
        PrimitiveArrays.sort(array, 0, array.length);
    }

    public static void parallelSort(double[] array, int from, int to) {
        PrimitiveArrays.sort(array, from, to);
    }

    public static void sort(Object[] array) {
        sort(array, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        MergeSort.sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        Bounds.checkRange(array.length, from, to);
        MergeSort.sort(array, from, to, order);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array) {
        sort(array);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array, int from, int to) {
        sort(array, from, to);
    }

    public static <T> void parallelSort(T[] array, Comparator<? super T> order) {
        sort(array, order);
    }

    public static <T> void parallelSort(T[] array, int from, int to, Comparator<? super T> order) {
        sort(array, from, to, order);
    }

    public static int binarySearch(byte[] array, byte key) {
        return PrimitiveArrays.search(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        return PrimitiveArrays.search(array, from, to, key);
    }

    public static int binarySearch(short[] array, short key) {
        return PrimitiveArrays.search(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        return PrimitiveArrays.search(array, from, to, key);
    }

    public static int binarySearch(char[] array, char key) {
        return PrimitiveArrays.search(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        return PrimitiveArrays.search(array, from, to, key);
    }

    public static int binarySearch(int[] array, int key) {
        return PrimitiveArrays.search(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        return PrimitiveArrays.search(array, from, to, key);
    }

    public static int binarySearch(long[] array, long key) {
        return PrimitiveArrays.search(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        return PrimitiveArrays.search(array, from, to, key);
    }

    public static int binarySearch(float[] array, float key) {
        return PrimitiveArrays.search(array, 0, array.length, PrimitiveArrays.keyOf(key));
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        return PrimitiveArrays.search(array, from, to, PrimitiveArrays.keyOf(key));
    }

    public static int binarySearch(double[] array, double key) {
        return PrimitiveArrays.search(array, 0, array.length, PrimitiveArrays.keyOf(key));
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        return PrimitiveArrays.search(array, from, to, PrimitiveArrays.keyOf(key));
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, key, null);
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        Bounds.checkRange(array.length, from, to);
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int sign = MergeSort.compare(array[middle], key, order);
            if (sign == 0) {
                return middle;
            }
            if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static void fill(boolean[] array, boolean value) {
        PrimitiveArrays.fill(array, 0, array.length, value ? 1 : 0);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fill(array, from, to, value ? 1 : 0);
    }

    public static void fill(byte[] array, byte value) {
        PrimitiveArrays.fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fill(array, from, to, value);
    }

    public static void fill(short[] array, short value) {
        PrimitiveArrays.fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, int from, int to, short value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fill(array, from, to, value);
    }

    public static void fill(char[] array, char value) {
        PrimitiveArrays.fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, int from, int to, char value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fill(array, from, to, value);
    }

    public static void fill(int[] array, int value) {
        PrimitiveArrays.fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int from, int to, int value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fill(array, from, to, value);
    }

    public static void fill(long[] array, long value) {
        PrimitiveArrays.fillWide(array, 0, array.length, value);
    }

    public static void fill(long[] array, int from, int to, long value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fillWide(array, from, to, value);
    }

    public static void fill(float[] array, float value) {
        PrimitiveArrays.fill(array, 0, array.length, Float.floatToRawIntBits(value));
    }

    public static void fill(float[] array, int from, int to, float value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fill(array, from, to, Float.floatToRawIntBits(value));
    }

    public static void fill(double[] array, double value) {
        PrimitiveArrays.fillWide(array, 0, array.length, Double.doubleToRawLongBits(value));
    }

    public static void fill(double[] array, int from, int to, double value) {
        Bounds.checkRange(array.length, from, to);
        PrimitiveArrays.fillWide(array, from, to, Double.doubleToRawLongBits(value));
    }

    public static void fill(Object[] array, Object value) {
        for (int i = 0; i < array.length; i++) {
            array[i] = value;
        }
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        Bounds.checkRange(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    public static boolean[] copyOf(boolean[] original, int length) {
        boolean[] copy = new boolean[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static boolean[] copyOfRange(boolean[] original, int from, int to) {
        boolean[] copy = new boolean[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static byte[] copyOf(byte[] original, int length) {
        byte[] copy = new byte[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static byte[] copyOfRange(byte[] original, int from, int to) {
        byte[] copy = new byte[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static short[] copyOf(short[] original, int length) {
        short[] copy = new short[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static short[] copyOfRange(short[] original, int from, int to) {
        short[] copy = new short[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static char[] copyOf(char[] original, int length) {
        char[] copy = new char[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static char[] copyOfRange(char[] original, int from, int to) {
        char[] copy = new char[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static int[] copyOf(int[] original, int length) {
        int[] copy = new int[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static int[] copyOfRange(int[] original, int from, int to) {
        int[] copy = new int[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static long[] copyOf(long[] original, int length) {
        long[] copy = new long[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static long[] copyOfRange(long[] original, int from, int to) {
        long[] copy = new long[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static float[] copyOf(float[] original, int length) {
        float[] copy = new float[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static float[] copyOfRange(float[] original, int from, int to) {
        float[] copy = new float[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    public static double[] copyOf(double[] original, int length) {
        double[] copy = new double[length];
        Copies.head(original, copy, original.length);
        return copy;
    }

    public static double[] copyOfRange(double[] original, int from, int to) {
        double[] copy = new double[lengthOf(from, to)];
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return copy;
    }

    @SuppressWarnings("unchecked")
    public static <T> T[] copyOf(T[] original, int length) {
        return (T[]) copyOf(original, length, original.getClass());
    }

    @SuppressWarnings("unchecked")
    public static <T, U> T[] copyOf(U[] original, int length, Class<? extends T[]> type) {
        if ((Class<?>) type == Object[].class) {
            return (T[]) Copies.of(original, length);
        }
        Object copy = Array.newInstance(type.getComponentType(), length);
        System.arraycopy(original, 0, copy, 0, Math.min(original.length, length));
        return (T[]) copy;
    }

    @SuppressWarnings("unchecked")
    public static <T> T[] copyOfRange(T[] original, int from, int to) {
        return (T[]) copyOfRange(original, from, to, original.getClass());
    }

    @SuppressWarnings("unchecked")
    public static <T, U> T[] copyOfRange(U[] original, int from, int to, Class<? extends T[]> type) {
        Object copy = Array.newInstance(type.getComponentType(), lengthOf(from, to));
        System.arraycopy(original, from, copy, 0, Math.min(original.length, to) - from);
        return (T[]) copy;
    }

    public static boolean equals(boolean[] left, boolean[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            boolean[] left, int leftFrom, int leftTo, boolean[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(boolean[] left, boolean[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            boolean[] left, int leftFrom, int leftTo, boolean[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(boolean[] left, boolean[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            boolean[] left, int leftFrom, int leftTo, boolean[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static boolean equals(byte[] left, byte[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(byte[] left, byte[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(byte[] left, byte[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static int compareUnsigned(byte[] left, byte[] right) {
        return PrimitiveArrays.compare(left, right, true);
    }

    public static int compareUnsigned(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, true);
    }

    public static boolean equals(short[] left, short[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(short[] left, short[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(short[] left, short[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static int compareUnsigned(short[] left, short[] right) {
        return PrimitiveArrays.compare(left, right, true);
    }

    public static int compareUnsigned(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, true);
    }

    public static boolean equals(char[] left, char[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            char[] left, int leftFrom, int leftTo, char[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(char[] left, char[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            char[] left, int leftFrom, int leftTo, char[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(char[] left, char[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            char[] left, int leftFrom, int leftTo, char[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static boolean equals(int[] left, int[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(int[] left, int[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(int[] left, int[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static int compareUnsigned(int[] left, int[] right) {
        return PrimitiveArrays.compare(left, right, true);
    }

    public static int compareUnsigned(
            int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, true);
    }

    public static boolean equals(long[] left, long[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(long[] left, long[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(long[] left, long[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static int compareUnsigned(long[] left, long[] right) {
        return PrimitiveArrays.compare(left, right, true);
    }

    public static int compareUnsigned(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, true);
    }

    public static boolean equals(float[] left, float[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            float[] left, int leftFrom, int leftTo, float[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(float[] left, float[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            float[] left, int leftFrom, int leftTo, float[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(float[] left, float[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            float[] left, int leftFrom, int leftTo, float[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static boolean equals(double[] left, double[] right) {
        return PrimitiveArrays.equal(left, right);
    }

    public static boolean equals(
            double[] left, int leftFrom, int leftTo, double[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static int mismatch(double[] left, double[] right) {
        return PrimitiveArrays.mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            double[] left, int leftFrom, int leftTo, double[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo);
    }

    public static int compare(double[] left, double[] right) {
        return PrimitiveArrays.compare(left, right, false);
    }

    public static int compare(
            double[] left, int leftFrom, int leftTo, double[] right, int rightFrom, int rightTo) {
        return PrimitiveArrays.compare(left, leftFrom, leftTo, right, rightFrom, rightTo, false);
    }

    public static boolean equals(Object[] left, Object[] right) {
        if (left == right || left == null || right == null) {
            return left == right;
        }
        return left.length == right.length && mismatch(left, 0, left.length, right, 0, right.length) < 0;
    }

    public static boolean equals(
            Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo) {
        return mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo) < 0;
    }

    public static <T> boolean equals(T[] left, T[] right, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        if (left == right || left == null || right == null) {
            return left == right;
        }
        return left.length == right.length
                && mismatch(left, 0, left.length, right, 0, right.length, order) < 0;
    }

    public static <T> boolean equals(T[] left, int leftFrom, int leftTo, T[] right, int rightFrom,
            int rightTo, Comparator<? super T> order) {
        return mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo, order) < 0;
    }

    public static int mismatch(Object[] left, Object[] right) {
        return mismatch(left, 0, left.length, right, 0, right.length);
    }

    public static int mismatch(
            Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo) {
        return firstDifference(left, leftFrom, leftTo, right, rightFrom, rightTo, null);
    }

    public static <T> int mismatch(T[] left, T[] right, Comparator<? super T> order) {
        return mismatch(left, 0, left.length, right, 0, right.length, order);
    }

    public static <T> int mismatch(T[] left, int leftFrom, int leftTo, T[] right, int rightFrom, int rightTo,
            Comparator<? super T> order) {
        return firstDifference(
                left, leftFrom, leftTo, right, rightFrom, rightTo, Objects.requireNonNull(order));
    }

    public static <T extends Comparable<? super T>> int compare(T[] left, T[] right) {
        return compare(left, right, Comparator.nullsFirst(Comparator.<T>naturalOrder()));
    }

    public static <T extends Comparable<? super T>> int compare(
            T[] left, int leftFrom, int leftTo, T[] right, int rightFrom, int rightTo) {
        return compare(left, leftFrom, leftTo, right, rightFrom, rightTo,
                Comparator.nullsFirst(Comparator.<T>naturalOrder()));
    }

    public static <T> int compare(T[] left, T[] right, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        if (left == right || left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        return compare(left, 0, left.length, right, 0, right.length, order);
    }

    public static <T> int compare(T[] left, int leftFrom, int leftTo, T[] right, int rightFrom, int rightTo,
            Comparator<? super T> order) {
        int index = mismatch(left, leftFrom, leftTo, right, rightFrom, rightTo, order);
        if (index < 0 || index == leftTo - leftFrom || index == rightTo - rightFrom) {
            return leftTo - leftFrom - (rightTo - rightFrom);
        }
        return order.compare(left[leftFrom + index], right[rightFrom + index]);
    }

    public static boolean deepEquals(Object[] left, Object[] right) {
        if (left == right || left == null || right == null) {
            return left == right;
        }
        for (int i = 0; i < left.length && left.length == right.length; i++) {
            if (!Objects.deepEquals(left[i], right[i])) {
                return false;
            }
        }
        return left.length == right.length;
    }

    public static int hashCode(boolean[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(byte[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(short[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(char[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(int[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(long[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(float[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(double[] array) {
        return PrimitiveArrays.hash(array);
    }

    public static int hashCode(Object[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (Object element : array) {
            hash = 31 * hash + Objects.hashCode(element);
        }
        return hash;
    }

    public static int deepHashCode(Object[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (Object element : array) {
            hash *= 31;
            if (element instanceof Object[] nested) {
                hash += deepHashCode(nested);
            } else if (element != null) {
                hash += element.getClass().isArray() ? PrimitiveArrays.hash(element) : element.hashCode();
            }
        }
        return hash;
    }

    public static String toString(boolean[] array) {
        return PrimitiveArrays.print(array);
    }

    public static String toString(byte[] array) {
        return PrimitiveArrays.print(array);
    }

    public static String toString(short[] array) {
        return PrimitiveArrays.print(array);
    }

    public static String toString(char[] array) {
        return PrimitiveArrays.print(array);
    }

    public static String toString(int[] array) {
        return PrimitiveArrays.print(array);
    }

    public static String toString(long[] array) {
        return PrimitiveArrays.print(array);
    }

    public static String toString(float[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(double[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(Object[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String deepToString(Object[] array) {
        return appendDeep(new StringBuilder(), array, null).toString();
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.apply(i);
        }
    }

    public static <T> void parallelSetAll(T[] array, IntFunction<? extends T> generator) {
        setAll(array, generator);
    }

    public static <T> void parallelPrefix(T[] array, BinaryOperator<T> operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static <T> void parallelPrefix(T[] array, int from, int to, BinaryOperator<T> operator) {
        Objects.requireNonNull(operator);
        Bounds.checkRange(array.length, from, to);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.apply(array[i - 1], array[i]);
        }
    }

    public static <T> Spliterator<T> spliterator(T[] array) {
        return spliterator(array, 0, array.length);
    }

    public static <T> Spliterator<T> spliterator(T[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, CHARACTERISTICS);
    }

    public static <T> Stream<T> stream(T[] array) {
        return stream(array, 0, array.length);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return StreamSupport.stream(spliterator(array, from, to), false);
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsInt(i);
        }
    }

    public static void parallelSetAll(int[] array, IntUnaryOperator generator) {
        setAll(array, generator);
    }

    public static void parallelPrefix(int[] array, IntBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(int[] array, int from, int to, IntBinaryOperator operator) {
        Objects.requireNonNull(operator);
        Bounds.checkRange(array.length, from, to);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.applyAsInt(array[i - 1], array[i]);
        }
    }

    public static Spliterator.OfInt spliterator(int[] array) {
        return spliterator(array, 0, array.length);
    }

    public static Spliterator.OfInt spliterator(int[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, CHARACTERISTICS);
    }

    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    public static IntStream stream(int[] array, int from, int to) {
        return StreamSupport.intStream(spliterator(array, from, to), false);
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsLong(i);
        }
    }

    public static void parallelSetAll(long[] array, IntToLongFunction generator) {
        setAll(array, generator);
    }

    public static void parallelPrefix(long[] array, LongBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(long[] array, int from, int to, LongBinaryOperator operator) {
        Objects.requireNonNull(operator);
        Bounds.checkRange(array.length, from, to);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.applyAsLong(array[i - 1], array[i]);
        }
    }

    public static Spliterator.OfLong spliterator(long[] array) {
        return spliterator(array, 0, array.length);
    }

    public static Spliterator.OfLong spliterator(long[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, CHARACTERISTICS);
    }

    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    public static LongStream stream(long[] array, int from, int to) {
        return StreamSupport.longStream(spliterator(array, from, to), false);
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsDouble(i);
        }
    }

    public static void parallelSetAll(double[] array, IntToDoubleFunction generator) {
        setAll(array, generator);
    }

    public static void parallelPrefix(double[] array, DoubleBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(double[] array, int from, int to, DoubleBinaryOperator operator) {
        Objects.requireNonNull(operator);
        Bounds.checkRange(array.length, from, to);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.applyAsDouble(array[i - 1], array[i]);
        }
    }

    public static Spliterator.OfDouble spliterator(double[] array) {
        return spliterator(array, 0, array.length);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, CHARACTERISTICS);
    }

    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return StreamSupport.doubleStream(spliterator(array, from, to), false);
    }

    private static int lengthOf(int from, int to) {
        if (to - from < 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        return to - from;
    }

    /** With no order, elements are compared by equals. */
    private static <T> int firstDifference(T[] left, int leftFrom, int leftTo, T[] right, int rightFrom,
            int rightTo, Comparator<? super T> order) {
        Bounds.checkRange(left.length, leftFrom, leftTo);
        Bounds.checkRange(right.length, rightFrom, rightTo);
        int shared = Math.min(leftTo - leftFrom, rightTo - rightFrom);
        for (int i = 0; i < shared; i++) {
            T first = left[leftFrom + i];
            T second = right[rightFrom + i];
            if (order == null ? !Objects.equals(first, second) : Objects.compare(first, second, order) != 0) {
                return i;
            }
        }
        return leftTo - leftFrom == rightTo - rightFrom ? -1 : shared;
    }

    /** {@code enclosing} is a list of {array, next} pairs: the arrays that the value lies within. */
    private static StringBuilder appendDeep(StringBuilder text, Object value, Object[] enclosing) {
        if (value instanceof Object[] array) {
            for (Object[] link = enclosing; link != null; link = (Object[]) link[1]) {
                if (link[0] == array) {
                    return text.append("[...]");
                }
            }
            Object[] inner = {array, enclosing};
            text.append('[');
            for (int i = 0; i < array.length; i++) {
                appendDeep(text.append(i == 0 ? "" : ", "), array[i], inner);
            }
            return text.append(']');
        }
        if (value instanceof float[] floats) {
            return text.append(toString(floats));
        }
        if (value instanceof double[] doubles) {
            return text.append(toString(doubles));
        }
        return text.append(
                value != null && value.getClass().isArray() ? PrimitiveArrays.print(value) : value);
    }

    @SuppressWarnings("serial")
    private static final class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final E[] elements;

        ArrayView(E[] elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            return elements[index];
        }

        public E set(int index, E element) {
            E old = elements[index];
            elements[index] = element;
            return old;
        }

        public void sort(Comparator<? super E> order) {
            Arrays.sort(elements, order);
        }
    }
}