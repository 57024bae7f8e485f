package java.lang;

import barebean.vm.Leaf;

@SuppressWarnings("serial")
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = Class.primitive('I');
    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        value = parseInt(text);
    }

    public static Integer valueOf(int value) {
        if (value != (byte) value) {
            return new Integer(value);
        }
        int key = BoxCache.INTEGER + value;
        Object box = BoxCache.find(key);
        return (Integer) (box != null ? box : BoxCache.add(key, new Integer(value)));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static int parseInt(String text) {
        int plain = Radix.parsePlain(text, 10);
        return plain != Radix.NOT_PLAIN ? plain : parseInt(text, 10);
    }

    public static Integer decode(String text) {
        return valueOf((int) Radix.decode(text, MIN_VALUE));
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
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
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Integer that && value == that.value;
    }

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static int parseInt(String text, int radix) {
        int plain = Radix.parsePlain(text, radix);
        return plain != Radix.NOT_PLAIN ? plain : (int) Radix.parse(text, radix, MIN_VALUE);
    }

    public static int parseInt(CharSequence text, int start, int end, int radix) {
        return (int) Radix.parse(text, start, end, radix, MIN_VALUE, true);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) Radix.parseUnsigned(text, radix, false);
    }

    public static int parseUnsignedInt(CharSequence text, int start, int end, int radix) {
        return parseUnsignedInt(Radix.part(text, start, end), radix);
    }

    public static Integer getInteger(String name) {
        return getInteger(name, null);
    }

    public static Integer getInteger(String name, int fallback) {
        return getInteger(name, valueOf(fallback));
    }

    public static Integer getInteger(String name, Integer fallback) {
        Long number = Radix.property(name, MIN_VALUE);
        return number == null ? fallback : valueOf(number.intValue());
    }

    public static String toString(int value) {
        return Units.ofInt(value);
    }

    public static String toString(int value, int radix) {
        return Radix.printInt(value, radix, true);
    }

    public static String toUnsignedString(int value, int radix) {
        return Radix.printInt(value, radix, false);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static int compare(int left, int right) {
        return left < right ? -1 : left == right ? 0 : 1;
    }

    public static int compareUnsigned(int left, int right) {
        return compare(left ^ MIN_VALUE, right ^ MIN_VALUE);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static int divideUnsigned(int dividend, int divisor) {
        if (divisor < 0) {
            return compareUnsigned(dividend, divisor) < 0 ? 0 : 1;
        }
        // Halving makes the dividend positive, and leaves the quotient short by at most one.
        int quotient = (dividend >>> 1) / divisor * 2;
        return compareUnsigned(dividend - quotient * divisor, divisor) < 0 ? quotient : quotient + 1;
    }

    public static int hashCode(int value) {
        return value;
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    @Leaf
    public static native int numberOfLeadingZeros(int value);

    @Leaf
    public static native int numberOfTrailingZeros(int value);

    @Leaf
    public static native int bitCount(int value);

    @Leaf
    public static native int reverse(int value);

    public static int reverseBytes(int value) {
        return value << 24 | (value & 0xff00) << 8 | value >>> 8 & 0xff00 | value >>> 24;
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static int rotateRight(int value, int distance) {
        return value >>> distance | value << -distance;
    }

    public static int sum(int left, int right) {
        return left + right;
    }

    public static int max(int left, int right) {
        return Math.max(left, right);
    }

    public static int min(int left, int right) {
        return Math.min(left, right);
    }
}
