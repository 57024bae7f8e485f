package java.io;

import java.util.Objects;

/** The default buffer holds 64 chars. */
public class BufferedWriter extends Writer {
    private final char[] buffer;
    private Writer out;
    private int count;

    public BufferedWriter(Writer out) {
        this(out, 64);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.out = out;
        buffer = new char[size];
    }

    private void drain() throws IOException {
        if (count > 0) {
            out.write(buffer, 0, count);
            count = 0;
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            Reader.checkOpen(out);
            Objects.checkFromIndexSize(offset, length, chars.length);
            if (length > buffer.length - count) {
                drain();
            }
            if (length >= buffer.length) {
                out.write(chars, offset, length);
            } else {
                System.arraycopy(chars, offset, buffer, count, length);
                count += length;
            }
        }
    }

    public void newLine() throws IOException {
        write('\n');
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            Reader.checkOpen(out);
            drain();
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            Writer target = out;
            try (target) {
                drain();
            } finally {
                out = null;
                count = 0;
            }
        }
    }
}
