package java.io;

public class FilterOutputStream extends OutputStream {
    protected OutputStream out;
    private boolean closed;

    public FilterOutputStream(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            flush();
        } catch (Throwable unflushed) {
            closeAfter(unflushed);
            throw unflushed;
        }
        out.close();
    }

    /** If closing fails too, that failure is thrown, and carries the first. */
    private void closeAfter(Throwable unflushed) throws IOException {
        try {
            out.close();
        } catch (Throwable unclosed) {
            if (unclosed != unflushed) {
                unclosed.addSuppressed(unflushed);
            }
            throw unclosed;
        }
    }
}
