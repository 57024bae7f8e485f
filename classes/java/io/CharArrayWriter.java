package java.io;

import java.util.Arrays;
import java.util.Objects;

public class CharArrayWriter extends Writer {
    protected char[] buf;
    protected int count;

    public CharArrayWriter() {
        this(32);
    }

    public CharArrayWriter(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative initial size: " + size);
        }
        buf = new char[size];
    }

    private void reserve(int extra) {
        if (extra > buf.length - count) {
            buf = Arrays.copyOf(buf, Math.max(count + extra, count + (count >> 1)));
        }
    }

    @Override
    public synchronized void write(int unit) {
        reserve(1);
        buf[count++] = (char) unit;
    }

    @Override
    public synchronized void write(char[] chars, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, chars.length);
        reserve(length);
        System.arraycopy(chars, offset, buf, count, length);
        count += length;
    }

    @Override
    public synchronized void write(String text, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, text.length());
        reserve(length);
        text.getChars(offset, offset + length, buf, count);
        count += length;
    }

    public synchronized void writeTo(Writer target) throws IOException {
        target.write(buf, 0, count);
    }

    @Override
    public CharArrayWriter append(CharSequence text) {
        String whole = String.valueOf(text);
        write(whole, 0, whole.length());
        return this;
    }

    @Override
    public CharArrayWriter append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    @Override
    public CharArrayWriter append(char unit) {
        write(unit);
        return this;
    }

    public void reset() {
        count = 0;
    }

    public synchronized char[] toCharArray() {
        return Arrays.copyOf(buf, count);
    }

    public int size() {
        return count;
    }

    @Override
    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
