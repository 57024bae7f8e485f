package java.util.zip;

import barebean.internal.Gregorian;
import java.nio.file.attribute.FileTime;
import java.util.Objects;

/** An entry has one time, which an archive stores to two seconds, from 1980 to 2107. Extra fields are not read. */
public class ZipEntry implements Cloneable {
    public static final int STORED = 0;
    public static final int DEFLATED = 8;

    /** The signatures of an archive's records. */
    static final int LOCAL_HEADER = 0x04034b50;
    static final int DESCRIPTOR = 0x08074b50;
    static final int CENTRAL_HEADER = 0x02014b50;
    static final int END_RECORD = 0x06054b50;

    /** The flags of a header. */
    static final int IS_ENCRYPTED = 1;
    static final int HAS_DESCRIPTOR = 8;
    static final int IS_UTF_8 = 0x800;

    static final int MOST_16_BITS = 0xffff;
    static final long MOST_32_BITS = 0xffffffffL;

    private static final int FIRST_YEAR = 1980;
    private static final int LAST_YEAR = 2107;

    final String name;
    long time = -1;
    long crc = -1;
    long size = -1;
    long compressedSize = -1;
    int method = -1;
    byte[] extra;
    String comment;

    public ZipEntry(String name) {
        if (Objects.requireNonNull(name, "name").length() > MOST_16_BITS) {
            throw new IllegalArgumentException("entry name too long");
        }
        this.name = name;
    }

    public ZipEntry(ZipEntry other) {
        name = other.name;
        time = other.time;
        crc = other.crc;
        size = other.size;
        compressedSize = other.compressedSize;
        method = other.method;
        extra = other.extra;
        comment = other.comment;
    }

    /** MS-DOS packs a date and a time into 7, 4, 5, 5, 6 and 5 bits. */
    final int packedTime() {
        Gregorian date = new Gregorian(Math.floorDiv(time, 1000));
        if (date.year < FIRST_YEAR || date.year > LAST_YEAR) {
            return (date.year < FIRST_YEAR ? 0 : LAST_YEAR - FIRST_YEAR) << 25 | 1 << 21 | 1 << 16;
        }
        int second = date.secondOfDay;
        return (int) (date.year - FIRST_YEAR) << 25 | date.month << 21 | date.day << 16 | second / 3600 << 11
                | second / 60 % 60 << 5 | second % 60 / 2;
    }

    final void unpackTime(int bits) {
        long day = Gregorian.epochDay(FIRST_YEAR + (bits >>> 25), bits >> 21 & 15, bits >> 16 & 31);
        time = (((day * 24 + (bits >> 11 & 31)) * 60 + (bits >> 5 & 63)) * 60 + (bits & 31) * 2) * 1000;
    }

    public String getName() {
        return name;
    }

    public boolean isDirectory() {
        return name.endsWith("/");
    }

    public long getTime() {
        return time;
    }

    public void setTime(long millis) {
        time = millis;
    }

    public FileTime getLastModifiedTime() {
        return time == -1 ? null : FileTime.fromMillis(time);
    }

    public ZipEntry setLastModifiedTime(FileTime value) {
        time = value.toMillis();
        return this;
    }

    public long getSize() {
        return size;
    }

    public void setSize(long value) {
        if (value < 0) {
            throw new IllegalArgumentException("invalid entry size");
        }
        size = value;
    }

    public long getCompressedSize() {
        return compressedSize;
    }

    public void setCompressedSize(long value) {
        compressedSize = value;
    }

    public long getCrc() {
        return crc;
    }

    public void setCrc(long value) {
        if (value < 0 || value > MOST_32_BITS) {
            throw new IllegalArgumentException("invalid entry crc-32");
        }
        crc = value;
    }

    public int getMethod() {
        return method;
    }

    public void setMethod(int value) {
        method = checkMethod(value);
    }

    static int checkMethod(int method) {
        if (method != STORED && method != DEFLATED) {
            throw new IllegalArgumentException("invalid compression method");
        }
        return method;
    }

    public byte[] getExtra() {
        return extra;
    }

    public void setExtra(byte[] value) {
        if (value != null && value.length > MOST_16_BITS) {
            throw new IllegalArgumentException("invalid extra field length");
        }
        extra = value;
    }

    public String getComment() {
        return comment;
    }

    public void setComment(String value) {
        comment = value;
    }

    /** Throws unless what was declared of the contents, if anything, is what was counted. */
    final void confirm(long actualSize, long actualCompressedSize, long actualCrc) throws ZipException {
        if (size != -1 && size != actualSize) {
            throw new ZipException("invalid entry size (expected " + size + " but got " + actualSize + " bytes)");
        }
        if (compressedSize != -1 && compressedSize != actualCompressedSize) {
            throw new ZipException("invalid entry compressed size (expected " + compressedSize + " but got "
                    + actualCompressedSize + " bytes)");
        }
        if (crc != -1 && crc != actualCrc) {
            throw new ZipException("invalid entry CRC (expected 0x" + Long.toHexString(crc) + " but got 0x"
                    + Long.toHexString(actualCrc) + ")");
        }
        size = actualSize;
        compressedSize = actualCompressedSize;
        crc = actualCrc;
    }

    @Override
    public Object clone() {
        try {
            ZipEntry copy = (ZipEntry) super.clone();
            copy.extra = extra == null ? null : extra.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        return getName();
    }
}
