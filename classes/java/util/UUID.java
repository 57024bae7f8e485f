package java.util;

import barebean.internal.BlockDigest;
import barebean.internal.Seeds;
import java.io.Serializable;

@SuppressWarnings("serial")
public final class UUID implements Serializable, Comparable<UUID> {
    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    private static UUID stamped(long high, long low, int version) {
        return new UUID(high & ~0xf000L | version << 12, low & -1L >>> 2 | Long.MIN_VALUE);
    }

    /** On a real board with no noise source it is unique, but may be guessed. */
    public static UUID randomUUID() {
        return stamped(Seeds.next(), Seeds.next(), 4);
    }

    public static UUID nameUUIDFromBytes(byte[] name) {
        byte[] hash = BlockDigest.md5().digest(name);
        long high = 0;
        long low = 0;
        for (int i = 0; i < 8; i++) {
            high = high << 8 | hash[i] & 0xff;
            low = low << 8 | hash[i + 8] & 0xff;
        }
        return stamped(high, low, 3);
    }

    public static UUID fromString(String text) {
        if (text.length() > 36) {
            throw new IllegalArgumentException("UUID string too large");
        }
        if (text.length() - text.replace("-", "").length() != 4) {
            throw new IllegalArgumentException("Invalid UUID string: " + text);
        }
        long[] fields = new long[5];
        for (int i = 0, at = 0; i < fields.length; i++) {
            int end = i < 4 ? text.indexOf('-', at) : text.length();
            fields[i] = Long.parseLong(text, at, end, 16);
            at = end + 1;
        }
        return new UUID(fields[0] << 32 | (fields[1] & 0xffff) << 16 | fields[2] & 0xffff,
                fields[3] << 48 | fields[4] & -1L >>> 16);
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public long getMostSignificantBits() {
        return high;
    }

    public int version() {
        return (int) high >> 12 & 15;
    }

    public int variant() {
        int top = (int) (low >>> 61);
        return top < 4 ? 0 : top < 6 ? 2 : top;
    }

    private long timeBased(long value) {
        if (version() != 1) {
            throw new UnsupportedOperationException("Not a time-based UUID");
        }
        return value;
    }

    public long timestamp() {
        return timeBased((high & 0xfff) << 48 | (high >> 16 & 0xffff) << 32 | high >>> 32);
    }

    public int clockSequence() {
        return (int) timeBased(low >> 48 & 0x3fff);
    }

    public long node() {
        return timeBased(low & -1L >>> 16);
    }

    @Override
    public String toString() {
        HexFormat hex = HexFormat.of();
        return hex.toHexDigits(high >> 32, 8) + "-" + hex.toHexDigits(high >> 16, 4) + "-" + hex.toHexDigits(high, 4)
                + "-" + hex.toHexDigits(low >> 48, 4) + "-" + hex.toHexDigits(low, 12);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UUID id && high == id.high && low == id.low;
    }

    @Override
    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }
}
