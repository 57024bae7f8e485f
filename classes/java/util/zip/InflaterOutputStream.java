package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

public class InflaterOutputStream extends FilterOutputStream {
    protected final Inflater inf;
    protected final byte[] buf;
    private boolean closed;

    public InflaterOutputStream(OutputStream out) {
        this(out, new Inflater());
    }

    public InflaterOutputStream(OutputStream out, Inflater inflater) {
        this(out, inflater, InflaterInputStream.BUFFER_SIZE);
    }

    public InflaterOutputStream(OutputStream out, Inflater inflater, int size) {
        super(Objects.requireNonNull(out));
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size < 1");
        }
        inf = Objects.requireNonNull(inflater);
        buf = new byte[size];
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        inf.setInput(bytes, offset, length);
        pass();
        if (inf.needsDictionary()) {
            throw new ZipException("ZLIB dictionary missing");
        }
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }

    private void pass() throws IOException {
        try {
            for (int count = inf.inflate(buf); count > 0; count = inf.inflate(buf)) {
                out.write(buf, 0, count);
            }
        } catch (DataFormatException e) {
            throw new ZipException(e.getMessage());
        }
    }

    @Override
    public void flush() throws IOException {
        checkOpen();
        pass();
        out.flush();
    }

    public void finish() throws IOException {
        flush();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            try {
                finish();
            } finally {
                closed = true;
                out.close();
            }
        }
    }
}
