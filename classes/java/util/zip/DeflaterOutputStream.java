package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

public class DeflaterOutputStream extends FilterOutputStream {
    protected Deflater def;
    protected byte[] buf;
    private final boolean syncFlush;
    private boolean closed;

    public DeflaterOutputStream(OutputStream out) {
        this(out, false);
    }

    public DeflaterOutputStream(OutputStream out, boolean syncFlush) {
        this(out, new Deflater(), syncFlush);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater) {
        this(out, deflater, false);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater, boolean syncFlush) {
        this(out, deflater, InflaterInputStream.BUFFER_SIZE, syncFlush);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater, int size) {
        this(out, deflater, size, false);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater, int size, boolean syncFlush) {
        super(Objects.requireNonNull(out));
        if (size <= 0) {
            throw new IllegalArgumentException("buffer size <= 0");
        }
        def = Objects.requireNonNull(deflater);
        buf = new byte[size];
        this.syncFlush = syncFlush;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (def.finished()) {
            throw new IOException("write beyond end of stream");
        }
        def.setInput(bytes, offset, length);
        while (!def.needsInput()) {
            deflate();
        }
    }

    protected void deflate() throws IOException {
        pass(Deflater.NO_FLUSH);
    }

    private int pass(int flush) throws IOException {
        int count = def.deflate(buf, 0, buf.length, flush);
        if (count > 0) {
            out.write(buf, 0, count);
        }
        return count;
    }

    public void finish() throws IOException {
        for (def.finish(); !def.finished();) {
            deflate();
        }
    }

    @Override
    public void flush() throws IOException {
        for (boolean more = syncFlush && !def.finished(); more;) {
            more = pass(Deflater.SYNC_FLUSH) > 0;
        }
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            finish();
            out.close();
            closed = true;
        }
    }

    final void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }
}
