package java.io;

import java.util.Objects;

public abstract class Writer implements Appendable, Closeable, Flushable {
    private static final int CHUNK = 64;

    protected Object lock;

    protected Writer() {
        lock = this;
    }

    protected Writer(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public static Writer nullWriter() {
        return new Writer() {
            private volatile boolean closed;

            @Override
            public void write(char[] chars, int offset, int length) throws IOException {
                Objects.checkFromIndexSize(offset, length, chars.length);
                flush();
            }

            @Override
            public void flush() throws IOException {
                Reader.checkOpen(closed ? null : this);
            }

            @Override
            public void close() {
                closed = true;
            }
        };
    }

    public void write(int unit) throws IOException {
        write(new char[] {(char) unit}, 0, 1);
    }

    public void write(char[] chars) throws IOException {
        write(chars, 0, chars.length);
    }

    public abstract void write(char[] chars, int offset, int length) throws IOException;

    public void write(String text) throws IOException {
        write(text, 0, text.length());
    }

    public void write(String text, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, text.length());
        char[] chunk = new char[Math.min(length, CHUNK)];
        synchronized (lock) {
            do {
                int count = Math.min(length, CHUNK);
                text.getChars(offset, offset + count, chunk, 0);
                write(chunk, 0, count);
                offset += count;
                length -= count;
            } while (length > 0);
        }
    }

    @Override
    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(part(text, start, end));
    }

    @Override
    public Writer append(char unit) throws IOException {
        write(unit);
        return this;
    }

    @Override
    public abstract void flush() throws IOException;

    @Override
    public abstract void close() throws IOException;

    static CharSequence part(CharSequence text, int start, int end) {
        return (text == null ? "null" : text).subSequence(start, end);
    }
}
