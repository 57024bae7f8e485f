package java.io;

import java.util.Objects;

public class StringReader extends Reader {
    private String text;
    private int position;
    private int mark;

    public StringReader(String text) {
        this.text = Objects.requireNonNull(text);
    }

    @Override
    public synchronized int read() throws IOException {
        checkOpen(text);
        return position < text.length() ? text.charAt(position++) : -1;
    }

    @Override
    public synchronized int read(char[] chars, int offset, int length) throws IOException {
        checkOpen(text);
        Objects.checkFromIndexSize(offset, length, chars.length);
        int count = Math.min(length, text.length() - position);
        text.getChars(position, position + count, chars, offset);
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public synchronized long skip(long wanted) throws IOException {
        checkOpen(text);
        int left = text.length() - position;
        int step = left == 0 ? 0 : (int) Math.max(-position, Math.min(wanted, left));
        position += step;
        return step;
    }

    @Override
    public boolean ready() throws IOException {
        checkOpen(text);
        return true;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        checkOpen(text);
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        checkOpen(text);
        position = mark;
    }

    @Override
    public void close() {
        text = null;
    }
}
