package java.io;

import java.util.Objects;

public class CharArrayReader extends Reader {
    protected char[] buf;
    protected int pos;
    protected int markedPos;
    protected int count;

    public CharArrayReader(char[] chars) {
        this(chars, 0, chars.length);
    }

    public CharArrayReader(char[] chars, int offset, int length) {
        if ((offset | length | offset + length) < 0 || offset > chars.length) {
            throw new IllegalArgumentException();
        }
        buf = chars;
        pos = offset;
        markedPos = offset;
        count = Math.min(offset + length, chars.length);
    }

    @Override
    public synchronized int read() throws IOException {
        checkOpen(buf);
        return pos < count ? buf[pos++] : -1;
    }

    @Override
    public synchronized int read(char[] chars, int offset, int length) throws IOException {
        checkOpen(buf);
        Objects.checkFromIndexSize(offset, length, chars.length);
        int step = Math.min(length, count - pos);
        System.arraycopy(buf, pos, chars, offset, step);
        pos += step;
        return step == 0 && length > 0 ? -1 : step;
    }

    @Override
    public synchronized long skip(long wanted) throws IOException {
        checkOpen(buf);
        int step = (int) Math.max(0, Math.min(wanted, count - pos));
        pos += step;
        return step;
    }

    @Override
    public boolean ready() throws IOException {
        checkOpen(buf);
        return pos < count;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        checkOpen(buf);
        markedPos = pos;
    }

    @Override
    public void reset() throws IOException {
        checkOpen(buf);
        pos = markedPos;
    }

    @Override
    public void close() {
        buf = null;
    }
}
