package java.util;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;

@SuppressWarnings("serial")
public class BitSet implements Cloneable, Serializable {
    private int[] words;
    /** The words from this one up are zero, so that a large set with few bits is quick to go through. */
    private int used;

    public BitSet() {
        this(64);
    }

    public BitSet(int bits) {
        if (bits < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + bits);
        }
        words = new int[(bits + 63 >>> 6) * 2];
    }

    public static BitSet valueOf(long[] longs) {
        BitSet set = new BitSet(64 * longs.length);
        for (int i = 0; i < set.words.length; i++) {
            set.words[i] = (int) (longs[i / 2] >> 32 * i);
        }
        return set.fitted();
    }

    public static BitSet valueOf(byte[] bytes) {
        BitSet set = new BitSet(8 * bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            set.words[i / 4] |= (bytes[i] & 0xff) << 8 * i;
        }
        return set.fitted();
    }

    /** For a set whose words were filled directly. */
    private BitSet fitted() {
        used = words.length;
        words = Arrays.copyOf(words, (length() + 63 >>> 6) * 2);
        return this;
    }

    public static BitSet valueOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(buffer.position(), bytes);
        return valueOf(bytes);
    }

    public static BitSet valueOf(LongBuffer buffer) {
        long[] longs = new long[buffer.remaining()];
        buffer.get(buffer.position(), longs);
        return valueOf(longs);
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[length() + 7 >>> 3];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / 4] >> 8 * i);
        }
        return bytes;
    }

    public long[] toLongArray() {
        long[] longs = new long[length() + 63 >>> 6];
        for (int i = 0; i < longs.length; i++) {
            longs[i] = (long) words[2 * i + 1] << 32 | words[2 * i] & 0xffffffffL;
        }
        return longs;
    }

    private static void checkAtLeast(int index, int least, String name) {
        if (index < least) {
            throw new IndexOutOfBoundsException(name + " < " + least + ": " + index);
        }
    }

    private static void checkRange(int from, int to) {
        checkAtLeast(from, 0, "fromIndex");
        checkAtLeast(to, 0, "toIndex");
        if (from > to) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    private int word(int index) {
        return index < words.length ? words[index] : 0;
    }

    private void reach(int bit) {
        if (bit >> 5 >= words.length) {
            words = Arrays.copyOf(words, Math.max(2 * words.length, (bit >> 6) * 2 + 2));
        }
        used = Math.max(used, (bit >> 5) + 1);
    }

    private static int apply(char operator, int word, int mask) {
        return operator == '|' ? word | mask : operator == '^' ? word ^ mask : word & (operator == '&' ? mask : ~mask);
    }

    private void change(char operator, int from, int to) {
        checkRange(from, to);
        if (operator != '-' && from < to) {
            reach(to - 1);
        }
        for (int i = from >> 5, last = to - 1 >> 5; i <= last && i < used; i++) {
            int mask = (i == from >> 5 ? -1 << from : -1) & (i == last ? -1 >>> -to : -1);
            words[i] = apply(operator, words[i], mask);
        }
    }

    private void combine(char operator, BitSet other) {
        if (operator == '|' || operator == '^') {
            reach(other.length() - 1);
        }
        int count = Math.min(used, other.used);
        if (operator == '&') {
            Arrays.fill(words, count, used, 0);
            used = count;
        }
        for (int i = 0; i < count; i++) {
            words[i] = apply(operator, words[i], other.word(i));
        }
    }

    public boolean get(int bit) {
        checkAtLeast(bit, 0, "bitIndex");
        return (word(bit >> 5) >> bit & 1) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        int count = Math.max(0, Math.min(to, length()) - from);
        BitSet part = new BitSet(count);
        for (int i = 0; i < part.words.length; i++) {
            part.words[i] = word((from >> 5) + i) >>> from | word((from >> 5) + i + 1) << 1 << ~from;
        }
        part.used = part.words.length;
        part.clear(count, Integer.MAX_VALUE);
        return part;
    }

    public void set(int bit) {
        checkAtLeast(bit, 0, "bitIndex");
        reach(bit);
        words[bit >> 5] |= 1 << bit;
    }

    public void set(int bit, boolean value) {
        if (value) {
            set(bit);
        } else if (get(bit)) {
            words[bit >> 5] ^= 1 << bit;
        }
    }

    public void set(int from, int to) {
        change('|', from, to);
    }

    public void set(int from, int to, boolean value) {
        change(value ? '|' : '-', from, to);
    }

    public void clear(int bit) {
        set(bit, false);
    }

    public void clear(int from, int to) {
        change('-', from, to);
    }

    public void clear() {
        Arrays.fill(words, 0, used, 0);
        used = 0;
    }

    public void flip(int bit) {
        set(bit, !get(bit));
    }

    public void flip(int from, int to) {
        change('^', from, to);
    }

    private int next(int from, int invert) {
        checkAtLeast(from, 0, "fromIndex");
        int i = from >> 5;
        int bits = (word(i) ^ invert) & -1 << from;
        while (bits == 0 && i < used) {
            bits = word(++i) ^ invert;
        }
        return bits == 0 ? -1 : 32 * i + Integer.numberOfTrailingZeros(bits);
    }

    private int previous(int from, int invert) {
        checkAtLeast(from, -1, "fromIndex");
        for (int i = from >> 5, mask = -1 >>> ~from; i >= 0; i = Math.min(i, used) - 1, mask = -1) {
            int bits = (word(i) ^ invert) & mask;
            if (bits != 0) {
                return 32 * i + 31 - Integer.numberOfLeadingZeros(bits);
            }
        }
        return -1;
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        return next(from, -1);
    }

    public int previousSetBit(int from) {
        return previous(from, 0);
    }

    public int previousClearBit(int from) {
        return previous(from, -1);
    }

    public int length() {
        int length = previous(Integer.MAX_VALUE, 0) + 1;
        used = length + 31 >>> 5;
        return length;
    }

    public int size() {
        return 32 * words.length;
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < Math.min(used, other.used); i++) {
            if ((words[i] & other.words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    public int cardinality() {
        int count = 0;
        for (int i = 0; i < used; i++) {
            count += Integer.bitCount(words[i]);
        }
        return count;
    }

    public void and(BitSet other) {
        combine('&', other);
    }

    public void or(BitSet other) {
        combine('|', other);
    }

    public void xor(BitSet other) {
        combine('^', other);
    }

    public void andNot(BitSet other) {
        combine('-', other);
    }

    public IntStream stream() {
        return IntStream.iterate(-1, bit -> next(bit + 1, 0)).skip(1).takeWhile(bit -> bit >= 0);
    }

    @Override
    public int hashCode() {
        long hash = 1234;
        long[] longs = toLongArray();
        for (int i = 0; i < longs.length; i++) {
            hash ^= longs[i] * (i + 1);
        }
        return (int) (hash >> 32 ^ hash);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BitSet set && length() == set.length()
                && Arrays.equals(words, 0, used, set.words, 0, used);
    }

    @Override
    public Object clone() {
        try {
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (int bit = next(0, 0); bit >= 0; bit = next(bit + 1, 0)) {
            text.append(text.length() > 1 ? ", " : "").append(bit);
        }
        return text.append('}').toString();
    }
}
