package java.io;

import java.util.Objects;

/** A pipe does not watch the threads at its ends: it breaks only when one of them closes it. */
public class PipedInputStream extends InputStream {
    protected static final int PIPE_SIZE = 1024;

    private final byte[] ring;
    private int head;
    private int count;
    private boolean closed;
    private boolean ended;
    boolean connected;

    public PipedInputStream() {
        this(PIPE_SIZE);
    }

    public PipedInputStream(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Pipe Size <= 0");
        }
        ring = new byte[size];
    }

    public PipedInputStream(PipedOutputStream source) throws IOException {
        this(source, PIPE_SIZE);
    }

    public PipedInputStream(PipedOutputStream source, int size) throws IOException {
        this(size);
        source.connect(this);
    }

    public void connect(PipedOutputStream source) throws IOException {
        source.connect(this);
    }

    private void checkUsable() throws IOException {
        if (!connected || closed) {
            throw new IOException(connected ? "Pipe closed" : "Pipe not connected");
        }
    }

    private void awaitChange() throws IOException {
        try {
            wait();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        checkUsable();
    }

    protected synchronized void receive(int value) throws IOException {
        checkUsable();
        if (ended) {
            throw new IOException("Pipe closed");
        }
        while (count == ring.length) {
            awaitChange();
        }
        ring[(head + count) % ring.length] = (byte) value;
        if (count++ == 0) {
            notifyAll();
        }
    }

    synchronized void end() {
        ended = true;
        notifyAll();
    }

    @Override
    public synchronized int read() throws IOException {
        checkUsable();
        while (count == 0) {
            if (ended) {
                return -1;
            }
            awaitChange();
        }
        int value = ring[head] & 0xff;
        head = (head + 1) % ring.length;
        if (count-- == ring.length) {
            notifyAll();
        }
        return value;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int done = 0;
        for (int value; done < length && (done == 0 || count > 0) && (value = read()) >= 0; done++) {
            bytes[offset + done] = (byte) value;
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    @Override
    public synchronized int available() throws IOException {
        return count;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        count = 0;
        notifyAll();
    }
}
