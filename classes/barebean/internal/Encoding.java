package barebean.internal;

import barebean.vm.Leaf;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

/** The six standard encodings on plain arrays, so that String and PrintStream link no buffers. */
public final class Encoding {
    public static final int UTF_8 = 0;
    public static final int ISO_8859_1 = 1;
    public static final int US_ASCII = 2;
    public static final int UTF_16BE = 3;
    public static final int UTF_16LE = 4;
    public static final int UTF_16 = 5;

    /** A result of {@link #decodeOne} has the code point in its low bits and the byte count above. */
    public static final int LENGTH_SHIFT = 24;
    public static final int CODE_POINT_MASK = (1 << LENGTH_SHIFT) - 1;

    public static final int BYTE_ORDER_MARK = 0xfeff;

    private Encoding() {}

    public static Charset forName(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(Objects.requireNonNull(name));
        } catch (IllegalArgumentException e) {
            throw new UnsupportedEncodingException(name);
        }
    }

    /** A null charset means UTF-8. */
    public static String decode(Charset charset, byte[] bytes, int offset, int length) {
        return charset == null ? decodeAs(UTF_8, bytes, offset, length) : charset.decodeArray(bytes, offset, length);
    }

    /** A null charset means UTF-8. */
    public static byte[] encode(Charset charset, String text) {
        return charset == null ? encodeAs(UTF_8, text) : charset.encodeString(text);
    }

    /** How many bytes of a byte-order mark start every encoded text. A stream keeps only its first text's. */
    public static int markLength(Charset charset) {
        return charset != null && charset.name().equals("UTF-16") ? 2 : 0;
    }

    public static String decodeAs(int kind, byte[] bytes, int at, int length) {
        String ascii = kind < UTF_16BE ? decodeAscii(bytes, at, length) : null;
        return ascii != null ? ascii : decodeByCodePoint(kind, bytes, at, length);
    }

    /** Null if some byte is beyond ASCII, or the range beyond the array. */
    private static native String decodeAscii(byte[] bytes, int at, int length);

    private static String decodeByCodePoint(int kind, byte[] bytes, int at, int length) {
        int end = at + length;
        StringBuilder text = new StringBuilder(kind >= UTF_16BE ? length / 2 : length);
        if (kind == UTF_16 && length >= 2) {
            kind = orderOf(bytes[at], bytes[at + 1]);
            at += unit(kind, bytes, at) == BYTE_ORDER_MARK ? 2 : 0;
        }
        while (at < end) {
            if (kind < UTF_16BE && bytes[at] >= 0) {
                text.append((char) bytes[at++]);
                continue;
            }
            int result = decodeOne(kind, bytes, at, end);
            text.appendCodePoint(result > 0 ? result & CODE_POINT_MASK : 0xfffd);
            at = result == 0 ? end : at + (result < 0 ? -result : result >> LENGTH_SHIFT);
        }
        return text.toString();
    }

    public static byte[] encodeAs(int kind, String text) {
        int length = text.length();
        byte[] bytes = new byte[kind >= UTF_16BE ? 2 * length + 2 : length];
        int size = kind == UTF_16 && length > 0 ? encodeOne(kind, BYTE_ORDER_MARK, bytes, 0) : 0;
        for (int i = 0; i < length; i++) {
            if (kind < UTF_16BE) {
                int copied = copyAscii(text, i, length, bytes, size);
                size += copied;
                i += copied;
            }
            if (i == length) {
                break;
            }
            int point = text.codePointAt(i);
            i += point > 0xffff ? 1 : 0;
            if (kind == UTF_8 && size + 3 + length - i > bytes.length) {
                bytes = Arrays.copyOf(bytes, size + (size >> 1) + 4 + length - i);
            }
            size += encodeOrReplace(kind, point, bytes, size);
        }
        return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
    }

    /** As {@link #encodeOne}, with the encoding's replacement for what it lacks. */
    static int encodeOrReplace(int kind, int point, byte[] bytes, int at) {
        int count = encodeOne(kind, point, bytes, at);
        return count > 0 ? count : encodeOne(kind, kind >= UTF_16BE ? 0xfffd : '?', bytes, at);
    }

    /**
     * Copies from a String or a char[] up to its first character beyond ASCII, or until the target is full, and returns
     * the count. It trusts the range, and that {@code at} is not negative.
     */
    @Leaf(writes = true)
    static native int copyAscii(Object text, int start, int end, byte[] target, int at);

    /** The byte order that the first two bytes of UTF-16 announce. */
    public static int orderOf(byte first, byte second) {
        return first == (byte) 0xff && second == (byte) 0xfe ? UTF_16LE : UTF_16BE;
    }

    /** Returns a code point with its length, zero if the input ends too soon, or minus a malformed length. */
    public static int decodeOne(int kind, byte[] bytes, int at, int end) {
        if (kind >= UTF_16BE) {
            return decodeUtf16(kind, bytes, at, end);
        }
        int lead = bytes[at] & 0xff;
        if (lead < 0x80 || kind == ISO_8859_1) {
            return 1 << LENGTH_SHIFT | lead;
        }
        if (kind == US_ASCII || lead < 0xc2 || lead > 0xf4) {
            return -1;
        }
        int length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
        int point = lead & 0x7f >> length;
        // The second byte's range rules out overlong forms and code points past U+10FFFF.
        int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
        int most = lead == 0xf4 ? 0x8f : 0xbf;
        for (int i = 1; i < length; i++, least = 0x80, most = 0xbf) {
            if (at + i == end) {
                return 0;
            }
            int next = bytes[at + i] & 0xff;
            if (next < least || next > most) {
                return -i;
            }
            point = point << 6 | next & 0x3f;
        }
        return isSurrogate(point) ? -length : length << LENGTH_SHIFT | point;
    }

    /** Stores up to four bytes and returns their count, which is zero if the encoding lacks the code point. */
    public static int encodeOne(int kind, int point, byte[] bytes, int at) {
        if (isSurrogate(point) || kind == ISO_8859_1 && point > 0xff || kind == US_ASCII && point > 0x7f) {
            return 0;
        }
        if (kind >= UTF_16BE) {
            if (point <= 0xffff) {
                return storeUnit(kind, point, bytes, at);
            }
            return storeUnit(kind, 0xd7c0 + (point >> 10), bytes, at)
                    + storeUnit(kind, 0xdc00 | point & 0x3ff, bytes, at + 2);
        }
        int length = point < 0x80 || kind != UTF_8 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
        for (int i = length - 1; i > 0; i--, point >>= 6) {
            bytes[at + i] = (byte) (0x80 | point & 0x3f);
        }
        bytes[at] = (byte) (length == 1 ? point : 0xff00 >> length | point);
        return length;
    }

    private static int decodeUtf16(int kind, byte[] bytes, int at, int end) {
        if (end - at < 2) {
            return 0;
        }
        int first = unit(kind, bytes, at);
        if (!isSurrogate(first)) {
            return 2 << LENGTH_SHIFT | first;
        }
        if (first >= 0xdc00) {
            return -2;
        }
        if (end - at < 4) {
            return 0;
        }
        int second = unit(kind, bytes, at + 2);
        return second >> 10 != 0x37 ? -4 : 4 << LENGTH_SHIFT | (first - 0xd7c0) << 10 | second & 0x3ff;
    }

    private static int unit(int kind, byte[] bytes, int at) {
        int low = kind == UTF_16LE ? 0 : 1;
        return (bytes[at + 1 - low] & 0xff) << 8 | bytes[at + low] & 0xff;
    }

    private static int storeUnit(int kind, int unit, byte[] bytes, int at) {
        int low = kind == UTF_16LE ? 0 : 1;
        bytes[at + low] = (byte) unit;
        bytes[at + 1 - low] = (byte) (unit >> 8);
        return 2;
    }

    private static boolean isSurrogate(int point) {
        return point >> 11 == 0x1b;
    }
}
