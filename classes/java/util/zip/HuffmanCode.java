package java.util.zip;

/** A canonical Huffman code of RFC 1951: how many codes each length has, and the symbols in code order. */
final class HuffmanCode {
    static final int LONGEST = 15;

    final char[] counts = new char[LONGEST + 1];
    final char[] symbols;

    /** Only a code of at most one symbol may leave bit patterns unused. */
    HuffmanCode(byte[] lengths, int offset, int count, String name) throws DataFormatException {
        symbols = new char[count];
        int[] starts = new int[LONGEST + 2];
        for (int i = 0; i < count; i++) {
            counts[lengths[offset + i]]++;
        }
        int unused = 1;
        for (int length = 1; length <= LONGEST; length++) {
            unused = 2 * unused - counts[length];
            starts[length + 1] = starts[length] + counts[length];
        }
        if (unused < 0 || unused > 0 && count - counts[0] > counts[1]) {
            throw new DataFormatException("invalid " + name + " set");
        }
        for (int i = 0; i < count; i++) {
            if (lengths[offset + i] > 0) {
                symbols[starts[lengths[offset + i]]++] = (char) i;
            }
        }
    }
}
