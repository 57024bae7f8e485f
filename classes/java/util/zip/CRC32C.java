package java.util.zip;

public final class CRC32C implements Checksum {
    private static final int POLYNOMIAL = 0x82f63b78;

    private int bits = -1;

    public CRC32C() {}

    @Override
    public void update(int value) {
        bits ^= value & 0xff;
        for (int i = 0; i < 8; i++) {
            bits = bits >>> 1 ^ POLYNOMIAL & -(bits & 1);
        }
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        CRC32.checkRange(bytes, offset, length);
        for (int i = 0; i < length; i++) {
            update(bytes[offset + i]);
        }
    }

    @Override
    public long getValue() {
        return ~bits & 0xffffffffL;
    }

    @Override
    public void reset() {
        bits = -1;
    }
}
