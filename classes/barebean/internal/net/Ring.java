package barebean.internal.net;

/** A TCP connection's bytes in one direction. Its array is made, and grows, when bytes come. */
final class Ring {
    private static final int SMALLEST = 64;

    private byte[] bytes;
    private int start;

    /** How many bytes follow the start without a gap. Others may lie beyond them. */
    int count;

    /** Stores bytes at an offset from the start, and leaves the count to the caller. */
    void put(int offset, byte[] from, int at, int length, int limit) {
        int needed = offset + length;
        int capacity = bytes == null ? 0 : bytes.length;
        if (needed > capacity) {
            byte[] larger = new byte[Math.max(needed, Math.min(Math.max(2 * needed, SMALLEST), limit))];
            get(0, larger, 0, capacity);
            bytes = larger;
            start = 0;
        }
        int index = index(offset);
        int first = Math.min(length, bytes.length - index);
        System.arraycopy(from, at, bytes, index, first);
        if (first < length) {
            System.arraycopy(from, at + first, bytes, 0, length - first);
        }
    }

    void get(int offset, byte[] to, int at, int length) {
        if (length > 0) {
            int index = index(offset);
            int first = Math.min(length, bytes.length - index);
            System.arraycopy(bytes, index, to, at, first);
            if (first < length) {
                System.arraycopy(bytes, 0, to, at + first, length - first);
            }
        }
    }

    void drop(int length) {
        if (length > 0) {
            start = index(length);
            count -= length;
        }
    }

    /** Drops everything, and frees the array. */
    void clear() {
        bytes = null;
        count = 0;
    }

    private int index(int offset) {
        int index = start + offset;
        return index < bytes.length ? index : index - bytes.length;
    }
}
