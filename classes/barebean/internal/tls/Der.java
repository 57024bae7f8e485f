package barebean.internal.tls;

import java.math.BigInteger;
import java.security.cert.CertificateParsingException;
import java.util.Arrays;

/**
 * One value in the Distinguished Encoding Rules of X.690, where it lies in an array, and a cursor over the values that
 * it holds. Nothing here recurses, so deep nesting costs no stack.
 */
final class Der {
    static final int BOOLEAN = 0x01;
    static final int INTEGER = 0x02;
    static final int BIT_STRING = 0x03;
    static final int OCTET_STRING = 0x04;
    static final int IDENTIFIER = 0x06;
    static final int SEQUENCE = 0x30;
    static final int SET = 0x31;
    /** Add the number in brackets to one of these. */
    static final int TAGGED = 0x80;
    static final int TAGGED_GROUP = 0xa0;

    final byte[] bytes;
    final int tag;
    /** The tag is at the head, and the contents are from the start to the end. */
    final int head;
    final int start;
    final int end;
    private int position;

    private Der(byte[] bytes, int tag, int head, int start, int end) {
        this.bytes = bytes;
        this.tag = tag;
        this.head = head;
        this.start = position = start;
        this.end = end;
    }

    /** The array must hold exactly one value. */
    static Der of(byte[] bytes, int tag) throws CertificateParsingException {
        return new Der(bytes, 0, 0, 0, bytes.length).last(tag);
    }

    static void require(boolean isSound) throws CertificateParsingException {
        if (!isSound) {
            throw new CertificateParsingException("the encoding is malformed");
        }
    }

    /** The same value, with a cursor of its own at the start. */
    Der again() {
        return new Der(bytes, tag, head, start, end);
    }

    int length() {
        return end - start;
    }

    int at(int index) {
        return bytes[start + index] & 0xff;
    }

    boolean hasNext() {
        return position < end;
    }

    boolean hasNext(int expected) {
        return hasNext() && (bytes[position] & 0xff) == expected;
    }

    Der next() throws CertificateParsingException {
        require(end - position >= 2 && (bytes[position] & 0x1f) != 0x1f);
        int from = position + 2;
        int length = bytes[position + 1] & 0xff;
        if (length >= 0x80) {
            int count = length - 0x80;
            require(count >= 1 && count <= 3 && count <= end - from && bytes[from] != 0);
            for (length = 0; count > 0; count--) {
                length = length << 8 | bytes[from++] & 0xff;
            }
            require(length >= 0x80);
        }
        require(length <= end - from);
        Der value = new Der(bytes, bytes[position] & 0xff, position, from, from + length);
        position = value.end;
        return value;
    }

    Der next(int expected) throws CertificateParsingException {
        Der value = next();
        require(value.tag == expected);
        return value;
    }

    /** Null, with nothing read, if the next value has another tag. */
    Der optional(int expected) throws CertificateParsingException {
        return hasNext(expected) ? next() : null;
    }

    Der last(int expected) throws CertificateParsingException {
        Der value = next(expected);
        require(!hasNext());
        return value;
    }

    /** Reads a BOOLEAN whose default is false. */
    boolean flag() throws CertificateParsingException {
        Der value = optional(BOOLEAN);
        require(value == null || value.length() == 1);
        return value != null && value.at(0) != 0;
    }

    /** Of an INTEGER that is not negative. */
    int count() throws CertificateParsingException {
        require(length() >= 1 && length() <= 4 && at(0) < 0x80);
        int value = 0;
        for (int i = 0; i < length(); i++) {
            value = value << 8 | at(i);
        }
        return value;
    }

    /** Reads an INTEGER that is not negative, in its shortest form. */
    BigInteger number() throws CertificateParsingException {
        Der value = next(INTEGER);
        require(value.length() > 0 && value.at(0) < 0x80);
        require(value.length() == 1 || value.at(0) != 0 || value.at(1) >= 0x80);
        return new BigInteger(1, value.contents());
    }

    /** Of a BIT STRING of whole bytes. */
    byte[] bits() throws CertificateParsingException {
        require(length() > 0 && at(0) == 0);
        return Arrays.copyOfRange(bytes, start + 1, end);
    }

    byte[] contents() {
        return Arrays.copyOfRange(bytes, start, end);
    }

    byte[] encoded() {
        return Arrays.copyOfRange(bytes, head, end);
    }

    /** A character for each byte. */
    String text() {
        char[] text = new char[length()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) at(i);
        }
        return new String(text);
    }

    /** Reads an OBJECT IDENTIFIER, as in "2.5.4.3". */
    String identifier() throws CertificateParsingException {
        Der value = next(IDENTIFIER);
        require(value.length() > 0 && value.length() <= 64 && value.at(value.length() - 1) < 0x80);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < value.length();) {
            int from = i;
            require(value.at(i) != 0x80);
            int arc = 0;
            do {
                arc = arc << 7 | value.at(i) & 0x7f;
            } while (value.at(i++) >= 0x80);
            if (from == 0) {
                require(i <= 4);
                int top = Math.min(arc / 40, 2);
                text.append(top).append('.').append(arc - 40 * top);
            } else if (i - from <= 4) {
                text.append('.').append(arc);
            } else {
                text.append('.').append(value.longArc(from, i));
            }
        }
        return text.toString();
    }

    private BigInteger longArc(int from, int to) {
        BigInteger arc = BigInteger.ZERO;
        for (int i = from; i < to; i++) {
            arc = arc.shiftLeft(7).add(BigInteger.valueOf(at(i) & 0x7f));
        }
        return arc;
    }
}
