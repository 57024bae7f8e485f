package java.io;

import java.util.Objects;

public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) {
        super(in);
    }

    @Override
    public final void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }

    @Override
    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (readNBytes(bytes, offset, length) < length) {
            throw new EOFException();
        }
    }

    @Override
    public final int skipBytes(int wanted) throws IOException {
        int done = 0;
        for (int step; done < wanted && (step = (int) in.skip(wanted - done)) > 0;) {
            done += step;
        }
        return done;
    }

    @Override
    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    @Override
    public final byte readByte() throws IOException {
        return (byte) readUnsignedByte();
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        int value = in.read();
        if (value < 0) {
            throw new EOFException();
        }
        return value;
    }

    @Override
    public final short readShort() throws IOException {
        return (short) readUnsignedShort();
    }

    @Override
    public final int readUnsignedShort() throws IOException {
        return readUnsignedByte() << 8 | readUnsignedByte();
    }

    @Override
    public final char readChar() throws IOException {
        return (char) readUnsignedShort();
    }

    @Override
    public final int readInt() throws IOException {
        return readUnsignedShort() << 16 | readUnsignedShort();
    }

    @Override
    public final long readLong() throws IOException {
        return (long) readInt() << 32 | readInt() & 0xffffffffL;
    }

    @Override
    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    @Override
    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int value;
        while ((value = in.read()) >= 0 && value != '\n' && value != '\r') {
            line.append((char) value);
        }
        int next = value == '\r' ? in.read() : -1;
        if (next >= 0 && next != '\n') {
            PushbackInputStream source = in instanceof PushbackInputStream same ? same : new PushbackInputStream(in);
            source.unread(next);
            in = source;
        }
        return value < 0 && line.length() == 0 ? null : line.toString();
    }

    @Override
    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes);
        StringBuilder text = new StringBuilder(bytes.length);
        for (int at = 0; at < bytes.length;) {
            int unit = bytes[at] & 0xff;
            int extra = unit < 0x80 ? 0 : unit >> 5 == 6 ? 1 : unit >> 4 == 14 ? 2 : -1;
            if (at + extra >= bytes.length) {
                throw new UTFDataFormatException("malformed input: partial character at end");
            }
            boolean valid = extra >= 0;
            for (int i = 1; i <= extra; i++) {
                valid &= (bytes[at + i] & 0xc0) == 0x80;
                unit = (i == 1 ? unit & 0x1f : unit) << 6 | bytes[at + i] & 0x3f;
            }
            if (!valid) {
                throw new UTFDataFormatException("malformed input around byte " + (extra < 0 ? at : at + 2));
            }
            text.append((char) unit);
            at += extra + 1;
        }
        return text.toString();
    }
}
