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

    /** Returns how many chars now fit, which is at least one. */
    private int makeRoom() throws IOException {
        Reader.checkOpen(out);
        if (count == buffer.length) {
            drain();
        }
        return buffer.length - count;
    }

    @Override
    public void write(int unit) throws IOException {
        synchronized (lock) {
            makeRoom();
            buffer[count++] = (char) unit;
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

    /** As in Java SE, a negative length writes nothing and is no error. */
    @Override
    public void write(String text, int offset, int length) throws IOException {
        synchronized (lock) {
            Reader.checkOpen(out);
            while (length > 0) {
                int step = Math.min(length, makeRoom());
                text.getChars(offset, offset + step, buffer, count);
                count += step;
                offset += step;
                length -= step;
            }
        }
    }

    public void newLine() throws IOException {
        write("\n");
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
