package java.lang;

import barebean.vm.Leaf;

/**
 * Bulk work on the UTF-16 units of strings and builders, which lie in a byte[] of Latin-1 or in a char[].
 * The natives trust their ranges, so callers check them first.
 */
final class Units {
    private Units() {}

    /** A copy of the range, as a byte[] if every unit fits. */
    static native Object slice(Object units, int start, int end);

    @Leaf(writes = true)
    static native void copy(Object units, int start, int end, Object target, int targetStart);

    static native String ofInt(int value);

    static native String ofLong(long value);

    static native String ofChar(char value);

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
        }
    }

    static void checkCount(int offset, int count, int length) {
        if ((offset | count) < 0 || count > length - offset) {
            throw new StringIndexOutOfBoundsException(
                    "offset " + offset + ", count " + count + ", length " + length);
        }
    }

    /** {@code word} is what the message calls the start. */
    static void checkRange(String word, int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new StringIndexOutOfBoundsException(describeRange(word, start, end, length));
        }
    }

    /** The same for a range of something that is not a string or a builder itself. */
    static void checkOtherRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(describeRange("start", start, end, length));
        }
    }

    private static String describeRange(String word, int start, int end, int length) {
        return word + " " + start + ", end " + end + ", length " + length;
    }
}
