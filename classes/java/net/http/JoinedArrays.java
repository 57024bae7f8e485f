package java.net.http;

import java.io.InputStream;
import java.util.Iterator;

/** The bytes of several arrays, each of which is asked for only when it is due. */
final class JoinedArrays extends InputStream {
    private final Iterator<byte[]> arrays;
    private byte[] current = {};
    private int position;

    JoinedArrays(Iterator<byte[]> arrays) {
        this.arrays = arrays;
    }

    private boolean hasMore() {
        while (position == current.length && arrays.hasNext()) {
            current = arrays.next();
            position = 0;
        }
        return position < current.length;
    }

    @Override
    public int read() {
        return hasMore() ? current[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        if (!hasMore()) {
            return -1;
        }
        int count = Math.min(length, current.length - position);
        System.arraycopy(current, position, bytes, offset, count);
        position += count;
        return count;
    }
}
