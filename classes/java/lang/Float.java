package java.lang;

import barebean.vm.Leaf;

@SuppressWarnings("serial")
public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 0x1.fffffep127f;
    public static final float MIN_NORMAL = 0x1p-126f;
    public static final float MIN_VALUE = 0x1p-149f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int PRECISION = 24;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = Class.primitive('F');
    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String text) {
        value = parseFloat(text);
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) {
        return valueOf(parseFloat(text));
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return value;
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
        return other instanceof Float that && compare(value, that.value) == 0;
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return Math.abs(value) == POSITIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return Math.abs(value) <= MAX_VALUE;
    }

    public static float parseFloat(String text) {
        return intBitsToFloat((int) Decimals.parse(text, true));
    }

    public static String toString(float value) {
        return Decimals.print(floatToRawIntBits(value), true);
    }

    public static String toHexString(float value) {
        int bits = floatToRawIntBits(value);
        return isFinite(value) ? Decimals.printHex(bits < 0, Math.getExponent(value) + MAX_EXPONENT,
                       MAX_EXPONENT, (long) (bits & 0x7fffff) << 29)
                               : toString(value);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static int compare(float left, float right) {
        return left < right    ? -1
                : left > right ? 1
                               : Integer.compare(floatToIntBits(left), floatToIntBits(right));
    }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : floatToRawIntBits(value);
    }

    @Leaf
    public static native int floatToRawIntBits(float value);

    @Leaf
    public static native float intBitsToFloat(int bits);

    public static float sum(float left, float right) {
        return left + right;
    }

    public static float max(float left, float right) {
        return Math.max(left, right);
    }

    public static float min(float left, float right) {
        return Math.min(left, right);
    }
}
