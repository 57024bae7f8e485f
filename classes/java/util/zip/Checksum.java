package java.util.zip;

import java.nio.ByteBuffer;

public interface Checksum {
    void update(int value);

    default void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    void update(byte[] bytes, int offset, int length);

    default void update(ByteBuffer buffer) {
        while (buffer.hasRemaining()) {
            update(buffer.get());
        }
    }

    long getValue();

    void reset();
}
