package java.io;

import java.nio.CharBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;

public abstract class Reader implements Readable, Closeable {
    private static final int CHUNK = 64;

    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public static Reader nullReader() {
        return new NullReader();
    }

    static void checkOpen(Object source) throws IOException {
        if (source == null) {
            throw new IOException("Stream closed");
        }
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        if (target.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        if (target.hasArray()) {
            int count = read(target.array(), target.arrayOffset() + target.position(), target.remaining());
            target.position(target.position() + Math.max(count, 0));
            return count;
        }
        char[] chars = new char[target.remaining()];
        int count = read(chars, 0, chars.length);
        target.put(chars, 0, Math.max(count, 0));
        return count;
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    public abstract int read(char[] chars, int offset, int length) throws IOException;

    public long skip(long wanted) throws IOException {
        if (wanted < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        char[] chunk = new char[CHUNK];
        long done = 0;
        for (int count; done < wanted && (count = read(chunk, 0, (int) Math.min(wanted - done, CHUNK))) >= 0;) {
            done += count;
        }
        return done;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    @Override
    public abstract void close() throws IOException;

    public long transferTo(Writer target) throws IOException {
        Objects.requireNonNull(target, "out");
        char[] chunk = new char[CHUNK];
        long done = 0;
        for (int count; (count = read(chunk, 0, CHUNK)) >= 0; done += count) {
            target.write(chunk, 0, count);
        }
        return done;
    }
}
