package java.io;

import java.util.Objects;

public class PipedInputStream extends InputStream {
    protected static final int PIPE_SIZE = 1024;

    /** Nothing tells a waiting thread that the one at the other end has died, so it looks this often. */
    private static final int WATCH_MILLIS = 1000;

    private final byte[] ring;
    private int head;
    private int count;
    private boolean closed;
    private boolean ended;
    /** The threads that last read and wrote, or null. */
    private Thread reader;
    private Thread writer;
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

    private static boolean hasDied(Thread thread) {
        return thread != null && !thread.isAlive();
    }

    final synchronized void checkReadable() throws IOException {
        checkUsable();
        if (isBroken()) {
            throw new IOException("Write end dead");
        }
    }

    private void checkWritable() throws IOException {
        checkUsable();
        if (ended) {
            throw new IOException("Pipe closed");
        }
        if (hasDied(reader)) {
            throw new IOException("Read end dead");
        }
    }

    /** With no other thread to watch, the wait has no end, so that a deadlock is still found. */
    private void awaitChange(Thread other) throws IOException {
        try {
            wait(other == null || other == Thread.currentThread() ? 0 : WATCH_MILLIS);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    /** Whether the pipe is empty, and its writer has died without closing it. */
    private boolean isBroken() {
        return count == 0 && !ended && hasDied(writer);
    }

    final boolean isClosed() {
        return closed || ended;
    }

    protected synchronized void receive(int value) throws IOException {
        put(value);
    }

    final synchronized void receive(byte[] bytes, int offset, int length) throws IOException {
        for (int i = 0; i < length; i++) {
            put(bytes[offset + i]);
        }
    }

    private void put(int value) throws IOException {
        checkWritable();
        writer = Thread.currentThread();
        while (count == ring.length) {
            awaitChange(reader);
            checkWritable();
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
        checkReadable();
        reader = Thread.currentThread();
        while (count == 0) {
            if (ended) {
                return -1;
            }
            if (isBroken()) {
                throw new IOException("Pipe broken");
            }
            awaitChange(writer);
            checkUsable();
        }
        return take();
    }

    private int take() {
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
        int first = length == 0 ? -1 : read();
        if (first < 0) {
            return length == 0 ? 0 : -1;
        }
        bytes[offset] = (byte) first;
        int done = 1;
        while (done < length && count > 0) {
            bytes[offset + done++] = (byte) take();
        }
        return done;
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
