package java.util.zip;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;

/** What remains of a buffer, as a range of an array: its own if it shows one, and otherwise a copy. */
final class Span {
    final byte[] bytes;
    final int start;
    final int length;
    private final ByteBuffer buffer;

    Span(ByteBuffer buffer) {
        this.buffer = buffer;
        length = buffer.remaining();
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

    /** Moves the buffer past the first bytes, which were written, and returns their count. */
    int commit(int count) {
        buffer.put(bytes, start, count);
        return count;
    }
}
