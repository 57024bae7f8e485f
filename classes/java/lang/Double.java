package java.lang;

import barebean.vm.Leaf;

@SuppressWarnings("serial")
public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final double MIN_NORMAL = 0x1p-1022;
    public static final double MIN_VALUE = 0x1p-1074;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int PRECISION = 53;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = Class.primitive('D');
    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        value = parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return valueOf(parseDouble(text));
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public boolean equals(Object other) {
        return other instanceof Double that && compare(value, that.value) == 0;
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return Math.abs(value) == POSITIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return Math.abs(value) <= MAX_VALUE;
    }

    public static double parseDouble(String text) {
        return longBitsToDouble(Decimals.parse(text, false));
    }

    public static String toString(double value) {
        return Decimals.print(doubleToRawLongBits(value), false);
    }

    public static String toHexString(double value) {
        long bits = doubleToRawLongBits(value);
        return isFinite(value) ? Decimals.printHex(
                       bits < 0, Math.getExponent(value) + MAX_EXPONENT, MAX_EXPONENT, bits & (1L << 52) - 1)
                               : toString(value);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public static int compare(double left, double right) {
        return left < right    ? -1
                : left > right ? 1
                               : Long.compare(doubleToLongBits(left), doubleToLongBits(right));
    }

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value);
    }

    @Leaf
    public static native long doubleToRawLongBits(double value);

    @Leaf
    public static native double longBitsToDouble(long bits);

    public static double sum(double left, double right) {
        return left + right;
    }

    public static double max(double left, double right) {
        return Math.max(left, right);
    }

    public static double min(double left, double right) {
        return Math.min(left, right);
    }
}
