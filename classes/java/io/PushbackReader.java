package java.io;

import java.util.Objects;

public class PushbackReader extends FilterReader {
    private char[] buffer;
    private int position;

    public PushbackReader(Reader in) {
        this(in, 1);
    }

    public PushbackReader(Reader in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("size <= 0");
        }
        buffer = new char[size];
        position = size;
    }

    private int held() throws IOException {
        checkOpen(buffer);
        return buffer.length - position;
    }

    private void checkRoom(int length) throws IOException {
        checkOpen(buffer);
        if (length > position) {
            throw new IOException("Pushback buffer overflow");
        }
    }

    @Override
    public int read() throws IOException {
        return held() > 0 ? buffer[position++] : in.read();
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        checkOpen(buffer);
        Objects.checkFromIndexSize(offset, length, chars.length);
        int taken = Math.min(held(), length);
        System.arraycopy(buffer, position, chars, offset, taken);
        position += taken;
        int more = taken == length ? 0 : in.read(chars, offset + taken, length - taken);
        return taken == 0 ? more : taken + Math.max(more, 0);
    }

    public void unread(int unit) throws IOException {
        checkRoom(1);
        buffer[--position] = (char) unit;
    }

    public void unread(char[] chars) throws IOException {
        unread(chars, 0, chars.length);
    }

    public void unread(char[] chars, int offset, int length) throws IOException {
        checkRoom(length);
        System.arraycopy(chars, offset, buffer, position - length, length);
        position -= length;
    }

    @Override
    public long skip(long wanted) throws IOException {
        if (wanted < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        int taken = (int) Math.min(held(), wanted);
        position += taken;
        return taken + in.skip(wanted - taken);
    }

    @Override
    public boolean ready() throws IOException {
        return held() > 0 || in.ready();
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int limit) throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {
        buffer = null;
        in.close();
    }
}
