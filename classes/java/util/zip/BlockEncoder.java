package java.util.zip;

/** Writes the blocks of RFC 1951: with the fixed codes and a small window, or stored where that is shorter. */
final class BlockEncoder {
    static final int BLOCK_SIZE = 2048;
    private static final int HASH_BITS = 10;
    private static final int SHORTEST_MATCH = 3;
    private static final int LONGEST_MATCH = 258;
    private static final int END_OF_BLOCK = 256;

    /** The last block's bytes, which matches may refer to, and then those that wait. */
    private final byte[] window = new byte[2 * BLOCK_SIZE];
    /** For each hash of three bytes, where they last were. An entry may be stale. */
    private final char[] seen = new char[1 << HASH_BITS];
    private int start;
    private int end;

    private final byte[] output = new byte[BLOCK_SIZE * 9 / 8 + 32];
    private int outputStart;
    private int outputEnd;
    private int bits;
    private int bitCount;

    /** Takes as many bytes as the block has room for, and returns how many. */
    int take(byte[] bytes, int offset, int length) {
        int count = Math.min(length, start + BLOCK_SIZE - end);
        System.arraycopy(bytes, offset, window, end, count);
        end += count;
        return count;
    }

    /** Makes the end of the bytes history, without writing them. */
    void preset(byte[] bytes, int offset, int length) {
        start = end = 0;
        take(bytes, offset + Math.max(length - BLOCK_SIZE, 0), length);
        for (; start < end; start++) {
            swapSeen(start);
        }
    }

    boolean hasInput() {
        return start < end;
    }

    boolean hasOutput() {
        return outputStart < outputEnd;
    }

    int drain(byte[] target, int offset, int length) {
        int count = Math.min(length, outputEnd - outputStart);
        System.arraycopy(output, outputStart, target, offset, count);
        outputStart += count;
        if (!hasOutput()) {
            outputStart = outputEnd = 0;
        }
        return count;
    }

    void putBits(int value, int count) {
        bits |= value << bitCount;
        for (bitCount += count; bitCount >= 8; bitCount -= 8) {
            output[outputEnd++] = (byte) bits;
            bits >>>= 8;
        }
    }

    void align() {
        putBits(0, -bitCount & 7);
    }

    /** Writes the bytes that wait. The earlier output must have been drained. */
    void writeBlock(boolean compress, boolean last) {
        int markedEnd = outputEnd;
        int markedBits = bits;
        int markedCount = bitCount;
        if (compress) {
            writeCodes(last);
        }
        if (!compress || outputEnd - markedEnd > end - start + 5) {
            outputEnd = markedEnd;
            bits = markedBits;
            bitCount = markedCount;
            writeStored(last);
        }
        int dropped = Math.max(end - BLOCK_SIZE, 0);
        System.arraycopy(window, dropped, window, 0, end -= dropped);
        for (int i = 0; dropped > 0 && i < seen.length; i++) {
            seen[i] -= (char) dropped;
        }
        start = end;
    }

    void forgetHistory() {
        start = end = 0;
    }

    private void writeStored(boolean last) {
        putBits(last ? 1 : 0, 3);
        align();
        putBits(end - start, 16);
        putBits(end - start ^ 0xffff, 16);
        System.arraycopy(window, start, output, outputEnd, end - start);
        outputEnd += end - start;
    }

    private int swapSeen(int at) {
        if (at + SHORTEST_MATCH > end) {
            return at;
        }
        int hash = (window[at] << 16 ^ window[at + 1] << 8 ^ window[at + 2]) * 0x9e3779b1 >>> 32 - HASH_BITS;
        int earlier = seen[hash];
        seen[hash] = (char) at;
        return earlier;
    }

    private void writeCodes(boolean last) {
        putBits(last ? 3 : 2, 3);
        for (int at = start; at < end;) {
            int earlier = swapSeen(at);
            int limit = earlier < at ? Math.min(end - at, LONGEST_MATCH) : 0;
            int length = 0;
            while (length < limit && window[earlier + length] == window[at + length]) {
                length++;
            }
            if (length < SHORTEST_MATCH) {
                putSymbol(window[at++] & 0xff);
                continue;
            }
            putMatch(length - SHORTEST_MATCH, at - earlier - 1);
            for (int next = at++ + length; at < next; at++) {
                swapSeen(at);
            }
        }
        putSymbol(END_OF_BLOCK);
    }

    /** Both count from zero. */
    private void putMatch(int length, int distance) {
        int extra = length == 255 ? 0 : Math.max(29 - Integer.numberOfLeadingZeros(length), 0);
        putSymbol(length == 255 ? 285 : 257 + 4 * extra + (length >> extra));
        putBits(length & (1 << extra) - 1, extra);
        extra = Math.max(30 - Integer.numberOfLeadingZeros(distance), 0);
        putCode(2 * extra + (distance >> extra), 5);
        putBits(distance & (1 << extra) - 1, extra);
    }

    private void putSymbol(int symbol) {
        if (symbol < 144) {
            putCode(0x30 + symbol, 8);
        } else if (symbol < 256) {
            putCode(0x190 + symbol - 144, 9);
        } else if (symbol < 280) {
            putCode(symbol - 256, 7);
        } else {
            putCode(0xc0 + symbol - 280, 8);
        }
    }

    private void putCode(int code, int length) {
        putBits(Integer.reverse(code) >>> 32 - length, length);
    }
}
