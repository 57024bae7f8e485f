package java.io;

import java.util.Objects;

public class PushbackInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) {
        this(in, 1);
    }

    public PushbackInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("size <= 0");
        }
        buf = new byte[size];
        pos = size;
    }

    private int held() throws IOException {
        openSource();
        return buf.length - pos;
    }

    private void checkRoom(int length) throws IOException {
        openSource();
        if (length > pos) {
            throw new IOException("Push back buffer is full");
        }
    }

    @Override
    public int read() throws IOException {
        return held() > 0 ? buf[pos++] & 0xff : in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        openSource();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int taken = Math.min(held(), length);
        System.arraycopy(buf, pos, bytes, offset, taken);
        pos += taken;
        int more = taken == length ? 0 : in.read(bytes, offset + taken, length - taken);
        return taken == 0 ? more : taken + Math.max(more, 0);
    }

    public void unread(int value) throws IOException {
        checkRoom(1);
        buf[--pos] = (byte) value;
    }

    public void unread(byte[] bytes) throws IOException {
        unread(bytes, 0, bytes.length);
    }

    public void unread(byte[] bytes, int offset, int length) throws IOException {
        checkRoom(length);
        System.arraycopy(bytes, offset, buf, pos - length, length);
        pos -= length;
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min((long) held() + in.available(), Integer.MAX_VALUE);
    }

    @Override
    public long skip(long wanted) throws IOException {
        int taken = (int) Math.max(0, Math.min(held(), wanted));
        pos += taken;
        return wanted > taken ? taken + in.skip(wanted - taken) : taken;
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int limit) {}

    @Override
    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {
        closeSource();
    }
}
