package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    private void count(int bytes) {
        written = written + bytes < 0 ? Integer.MAX_VALUE : written + bytes;
    }

    @Override
    public synchronized void write(int value) throws IOException {
        writeByte(value);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        count(length);
    }

    @Override
    public final void writeBoolean(boolean value) throws IOException {
        writeByte(value ? 1 : 0);
    }

    @Override
    public final void writeByte(int value) throws IOException {
        out.write(value);
        count(1);
    }

    @Override
    public final void writeShort(int value) throws IOException {
        writeByte(value >> 8 & 0xff);
        writeByte(value & 0xff);
    }

    @Override
    public final void writeChar(int value) throws IOException {
        writeShort(value);
    }

    @Override
    public final void writeInt(int value) throws IOException {
        writeShort(value >> 16);
        writeShort(value);
    }

    @Override
    public final void writeLong(long value) throws IOException {
        writeInt((int) (value >> 32));
        writeInt((int) value);
    }

    @Override
    public final void writeFloat(float value) throws IOException {
        writeInt(Float.floatToIntBits(value));
    }

    @Override
    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    @Override
    public final void writeBytes(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            writeByte((byte) text.charAt(i));
        }
    }

    @Override
    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            writeShort(text.charAt(i));
        }
    }

    @Override
    public final void writeUTF(String text) throws IOException {
        int size = 0;
        for (int i = 0; i < text.length(); i++) {
            size += 1 + extraBytes(text.charAt(i));
        }
        if (size > 0xffff) {
            throw new UTFDataFormatException("encoded string too long: " + size + " bytes");
        }
        writeShort(size);
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            int extra = extraBytes(unit);
            writeByte(extra == 0 ? unit : (extra == 1 ? 0xc0 : 0xe0) | unit >> 6 * extra);
            while (--extra >= 0) {
                writeByte(0x80 | unit >> 6 * extra & 0x3f);
            }
        }
    }

    private static int extraBytes(char unit) {
        return unit >= 0x800 ? 2 : unit >= 0x80 || unit == 0 ? 1 : 0;
    }

    public final int size() {
        return written;
    }
}
