package barebean.internal.net;

import barebean.vm.Leaf;

/** Numbers in the network's byte order, and its checksum. */
final class Bytes {
    private Bytes() {}

    static int get16(byte[] bytes, int at) {
        return (bytes[at] & 0xff) << 8 | bytes[at + 1] & 0xff;
    }

    static int get32(byte[] bytes, int at) {
        return bytes[at] << 24 | (bytes[at + 1] & 0xff) << 16 | (bytes[at + 2] & 0xff) << 8 | bytes[at + 3] & 0xff;
    }

    static void put16(byte[] bytes, int at, int value) {
        bytes[at] = (byte) (value >> 8);
        bytes[at + 1] = (byte) value;
    }

    static void put32(byte[] bytes, int at, int value) {
        bytes[at] = (byte) (value >> 24);
        bytes[at + 1] = (byte) (value >> 16);
        bytes[at + 2] = (byte) (value >> 8);
        bytes[at + 3] = (byte) value;
    }

    static void clear(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            bytes[i] = 0;
        }
    }

    static boolean same(byte[] one, int at, byte[] other, int otherAt, int length) {
        for (int i = 0; i < length; i++) {
            if (one[at + i] != other[otherAt + i]) {
                return false;
            }
        }
        return true;
    }

    /** The checksum of a TCP or UDP packet, which also covers a part of its IP header. */
    static int packetChecksum(byte[] bytes, int at, int length, int protocol, int source, int destination) {
        return checksum(bytes, at, length,
                protocol + length + (source >>> 16) + (source & 0xffff) + (destination >>> 16) + (destination & 0xffff));
    }

    /**
     * The complement of the one's complement sum of the bytes and of {@code more}: zero for a sound packet. It is -1
     * unless the bytes lie in the array and start at a multiple of 4.
     */
    @Leaf
    static native int checksum(byte[] bytes, int at, int length, int more);
}
