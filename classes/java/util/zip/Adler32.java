package java.util.zip;

public class Adler32 implements Checksum {
    private static final int MODULUS = 65521;

    private int low = 1;
    private int high;

    public Adler32() {}

    @Override
    public void update(int value) {
        add(value);
    }

    private void add(int value) {
        low += value & 0xff;
        low -= low >= MODULUS ? MODULUS : 0;
        high += low;
        high -= high >= MODULUS ? MODULUS : 0;
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        CRC32.checkRange(bytes, offset, length);
        for (int i = 0; i < length; i++) {
            add(bytes[offset + i]);
        }
    }

    @Override
    public long getValue() {
        return (long) high << 16 | low;
    }

    @Override
    public void reset() {
        low = 1;
        high = 0;
    }
}
