package java.io;

import java.util.Objects;

/** Has no bytes, and once closed refuses every call that could give some. */
final class NullInputStream extends InputStream {
    private volatile boolean closed;

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }

    @Override
    public int read() throws IOException {
        checkOpen();
        return -1;
    }

    @Override
    public byte[] readNBytes(int limit) throws IOException {
        byte[] none = super.readNBytes(limit);
        checkOpen();
        return none;
    }

    @Override
    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return available();
    }

    @Override
    public long skip(long wanted) throws IOException {
        return available();
    }

    @Override
    public void skipNBytes(long wanted) throws IOException {
        checkOpen();
        super.skipNBytes(wanted);
    }

    @Override
    public int available() throws IOException {
        checkOpen();
        return 0;
    }

    @Override
    public void close() {
        closed = true;
    }
}
