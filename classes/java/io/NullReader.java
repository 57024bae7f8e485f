package java.io;

import java.nio.CharBuffer;
import java.util.Objects;

/** Has no characters, and once closed refuses every call that could give some. */
final class NullReader extends Reader {
    private volatile boolean closed;

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, chars.length);
        ready();
        return length == 0 ? 0 : -1;
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        int count = target.hasRemaining() ? -1 : 0;
        ready();
        return count;
    }

    @Override
    public long skip(long wanted) throws IOException {
        ready();
        return 0;
    }

    @Override
    public boolean ready() throws IOException {
        checkOpen(closed ? null : this);
        return false;
    }

    @Override
    public void close() {
        closed = true;
    }
}
