package java.io;

import java.util.Arrays;
import java.util.Objects;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = offset;
        mark = offset;
        count = Math.min(offset + length, bytes.length);
    }

    @Override
    public synchronized int read() {
        return pos < count ? buf[pos++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (pos >= count) {
            return -1;
        }
        length = Math.min(length, count - pos);
        System.arraycopy(buf, pos, bytes, offset, length);
        pos += length;
        return length;
    }

    @Override
    public synchronized byte[] readAllBytes() {
        int start = pos;
        pos = Math.max(start, count);
        return Arrays.copyOfRange(buf, Math.min(start, count), count);
    }

    @Override
    public synchronized long skip(long wanted) {
        int skipped = (int) Math.max(0, Math.min(wanted, count - pos));
        pos += skipped;
        return skipped;
    }

    @Override
    public synchronized int available() {
        return count - pos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        mark = pos;
    }

    @Override
    public synchronized void reset() {
        pos = mark;
    }
}
