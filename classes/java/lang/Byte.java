package java.lang;

@SuppressWarnings("serial")
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = Class.primitive('B');
    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        value = parseByte(text);
    }

    public static Byte valueOf(byte value) {
        int key = BoxCache.BYTE + value;
        Object box = BoxCache.find(key);
        return (Byte) (box != null ? box : BoxCache.add(key, new Byte(value)));
    }

    public static Byte valueOf(String text, int radix) {
        return valueOf(parseByte(text, radix));
    }

    public static Byte valueOf(String text) {
        return valueOf(parseByte(text));
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static Byte decode(String text) {
        return valueOf((byte) Radix.decode(text, MIN_VALUE));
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

    public byte byteValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Byte that && value == that.value;
    }

    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public static byte parseByte(String text, int radix) {
        return (byte) Radix.parseNarrow(text, radix, MIN_VALUE);
    }

    public static String toString(byte value) {
        return Units.ofInt(value);
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte left, byte right) {
        return left - right;
    }

    public static int compareUnsigned(byte left, byte right) {
        return (left & 0xff) - (right & 0xff);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xff;
    }

    public static long toUnsignedLong(byte value) {
        return value & 0xff;
    }
}
