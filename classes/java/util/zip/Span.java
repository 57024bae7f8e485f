package java.util.zip;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;

/**
 * The next bytes of a buffer, as a range of an array: all that remain if it shows its own, and otherwise a copy of
 * a few, so that a large buffer is not copied anew at every call.
 */
final class Span {
    private static final int LONGEST_COPY = 256;

    final byte[] bytes;
    final int start;
    final int length;
    private final ByteBuffer buffer;

    Span(ByteBuffer buffer) {
        this.buffer = buffer;
        length = buffer.hasArray() ? buffer.remaining() : Math.min(buffer.remaining(), LONGEST_COPY);
        if (buffer.hasArray()) {
            bytes = buffer.array();
            start = buffer.arrayOffset() + buffer.position();
        } else {
            bytes = new byte[length];
            start = 0;
            buffer.get(buffer.position(), bytes);
        }
    }

    static Span writable(ByteBuffer buffer) {
        if (buffer.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        return new Span(buffer);
    }

    /** A copy of all that remains. The buffer does not move. */
    static byte[] copyOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(buffer.position(), bytes);
        return bytes;
    }

    /** Moves the buffer past the first bytes, which were written, and returns their count. */
    int commit(int count) {
        buffer.put(bytes, start, count);
        return count;
    }

    /** Whether there is room for more, after a count of bytes that may have filled this span. */
    boolean continuesAfter(int count) {
        return count == length && buffer.hasRemaining();
    }
}
