package java.util.zip;

public class CRC32 implements Checksum {
    /** The remainders of the sixteen half bytes. */
    private static final int[] TABLE = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
        0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c, 0x9b64c2b0, 0x86d3d2d4, 0xa00ae278,
        0xbdbdf21c};

    private int crc;

    public CRC32() {}

    static void checkRange(byte[] bytes, int offset, int length) {
        if (length > bytes.length - offset || (offset | length) < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
    }

    @Override
    public void update(int value) {
        int bits = ~crc ^ value & 0xff;
        bits = bits >>> 4 ^ TABLE[bits & 15];
        crc = ~(bits >>> 4 ^ TABLE[bits & 15]);
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        checkRange(bytes, offset, length);
        int bits = ~crc;
        for (int end = offset + length; offset < end; offset++) {
            bits ^= bytes[offset] & 0xff;
            bits = bits >>> 4 ^ TABLE[bits & 15];
            bits = bits >>> 4 ^ TABLE[bits & 15];
        }
        crc = ~bits;
    }

    @Override
    public long getValue() {
        return crc & 0xffffffffL;
    }

    @Override
    public void reset() {
        crc = 0;
    }
}
