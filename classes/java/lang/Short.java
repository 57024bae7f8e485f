package java.lang;

@SuppressWarnings("serial")
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = Class.primitive('S');
    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        value = parseShort(text);
    }

    public static Short valueOf(short value) {
        if (value != (byte) value) {
            return new Short(value);
        }
        int key = BoxCache.SHORT + value;
        Object box = BoxCache.find(key);
        return (Short) (box != null ? box : BoxCache.add(key, new Short(value)));
    }

    public static Short valueOf(String text, int radix) {
        return valueOf(parseShort(text, radix));
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static Short decode(String text) {
        return valueOf((short) Radix.decode(text, MIN_VALUE));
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

    public short shortValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Short that && value == that.value;
    }

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public static short parseShort(String text, int radix) {
        return (short) Radix.parseNarrow(text, radix, MIN_VALUE);
    }

    public static String toString(short value) {
        return Units.ofInt(value);
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short left, short right) {
        return left - right;
    }

    public static int compareUnsigned(short left, short right) {
        return (left & 0xffff) - (right & 0xffff);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static long toUnsignedLong(short value) {
        return value & 0xffff;
    }

    public static short reverseBytes(short value) {
        return (short) (value << 8 | value >> 8 & 0xff);
    }
}
