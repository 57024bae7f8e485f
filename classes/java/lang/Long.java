package java.lang;

@SuppressWarnings("serial")
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = Class.primitive('J');
    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        value = parseLong(text);
    }

    public static Long valueOf(long value) {
        if (value != (byte) value) {
            return new Long(value);
        }
        int key = BoxCache.LONG + (int) value;
        Object box = BoxCache.find(key);
        return (Long) (box != null ? box : BoxCache.add(key, new Long(value)));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static long parseLong(String text) {
        return parseLong(text, 10);
    }

    public static Long decode(String text) {
        return valueOf(Radix.decode(text, MIN_VALUE));
    }

    public int intValue() {
        return (int) value;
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
        return hashCode(value);
    }

    public boolean equals(Object other) {
        return other instanceof Long that && value == that.value;
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static long parseLong(String text, int radix) {
        return Radix.parse(text, radix, MIN_VALUE);
    }

    public static long parseLong(CharSequence text, int start, int end, int radix) {
        return Radix.parse(text, start, end, radix, MIN_VALUE, true);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return Radix.parseUnsigned(text, radix, true);
    }

    public static long parseUnsignedLong(CharSequence text, int start, int end, int radix) {
        return parseUnsignedLong(Radix.part(text, start, end), radix);
    }

    public static Long getLong(String name) {
        return getLong(name, null);
    }

    public static Long getLong(String name, long fallback) {
        return getLong(name, valueOf(fallback));
    }

    public static Long getLong(String name, Long fallback) {
        Long number = Radix.property(name, MIN_VALUE);
        return number == null ? fallback : number;
    }

    public static String toString(long value) {
        return Units.ofLong(value);
    }

    public static String toString(long value, int radix) {
        return Radix.print(value, radix, true);
    }

    public static String toUnsignedString(long value, int radix) {
        return Radix.print(value, radix, false);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static int compare(long left, long right) {
        return left < right ? -1 : left == right ? 0 : 1;
    }

    public static int compareUnsigned(long left, long right) {
        return compare(left ^ MIN_VALUE, right ^ MIN_VALUE);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor < 0) {
            return compareUnsigned(dividend, divisor) < 0 ? 0 : 1;
        }
        // Halving makes the dividend positive, and leaves the quotient short by at most one.
        long quotient = (dividend >>> 1) / divisor * 2;
        return compareUnsigned(dividend - quotient * divisor, divisor) < 0 ? quotient : quotient + 1;
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static int numberOfLeadingZeros(long value) {
        int high = (int) (value >>> 32);
        return high != 0 ? Integer.numberOfLeadingZeros(high)
                         : 32 + Integer.numberOfLeadingZeros((int) value);
    }

    public static int numberOfTrailingZeros(long value) {
        int low = (int) value;
        return low != 0 ? Integer.numberOfTrailingZeros(low)
                        : 32 + Integer.numberOfTrailingZeros((int) (value >>> 32));
    }

    public static int bitCount(long value) {
        return Integer.bitCount((int) value) + Integer.bitCount((int) (value >>> 32));
    }

    public static long reverse(long value) {
        return (long) Integer.reverse((int) value) << 32
                | Integer.reverse((int) (value >>> 32)) & 0xffffffffL;
    }

    public static long reverseBytes(long value) {
        return (long) Integer.reverseBytes((int) value) << 32
                | Integer.reverseBytes((int) (value >>> 32)) & 0xffffffffL;
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static long rotateRight(long value, int distance) {
        return value >>> distance | value << -distance;
    }

    public static long sum(long left, long right) {
        return left + right;
    }

    public static long max(long left, long right) {
        return Math.max(left, right);
    }

    public static long min(long left, long right) {
        return Math.min(left, right);
    }
}
