package java.util;

import java.io.IOException;
import java.io.UncheckedIOException;

public final class HexFormat {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final boolean upperCase;

    private HexFormat(String delimiter, String prefix, String suffix, boolean upperCase) {
        this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.suffix = Objects.requireNonNull(suffix, "suffix");
        this.upperCase = upperCase;
    }

    public static HexFormat of() {
        return ofDelimiter("");
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return new HexFormat(delimiter, "", "", false);
    }

    public HexFormat withDelimiter(String text) {
        return new HexFormat(text, prefix, suffix, upperCase);
    }

    public HexFormat withPrefix(String text) {
        return new HexFormat(delimiter, text, suffix, upperCase);
    }

    public HexFormat withSuffix(String text) {
        return new HexFormat(delimiter, prefix, text, upperCase);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, prefix, suffix, true);
    }

    public HexFormat withLowerCase() {
        return new HexFormat(delimiter, prefix, suffix, false);
    }

    public String delimiter() {
        return delimiter;
    }

    public String prefix() {
        return prefix;
    }

    public String suffix() {
        return suffix;
    }

    public boolean isUpperCase() {
        return upperCase;
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, bytes.length);
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++) {
            text.append(i > from ? delimiter : "").append(prefix);
            text.append(toHighHexDigit(bytes[i])).append(toLowHexDigit(bytes[i])).append(suffix);
        }
        return text.toString();
    }

    public <A extends Appendable> A formatHex(A out, byte[] bytes) {
        return append(out, formatHex(bytes));
    }

    public <A extends Appendable> A formatHex(A out, byte[] bytes, int from, int to) {
        return append(out, formatHex(bytes, from, to));
    }

    private static <A extends Appendable> A append(A out, String text) {
        try {
            out.append(text);
            return out;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    public byte[] parseHex(CharSequence source) {
        String text = source.toString();
        int stride = prefix.length() + 2 + suffix.length() + delimiter.length();
        int total = text.isEmpty() ? 0 : text.length() + delimiter.length();
        if (total % stride != 0) {
            throw new IllegalArgumentException(stride == 2 ? "string length not even: " + total
                                                           : "extra or missing delimiters or values consisting of "
                            + "prefix, two hexadecimal digits, and suffix");
        }
        byte[] bytes = new byte[total / stride];
        for (int i = 0, at = 0; i < bytes.length; i++) {
            at = expect(text, expect(text, at, i > 0 ? delimiter : ""), prefix) + 2;
            bytes[i] = (byte) fromHexDigits(text, at - 2, at);
            at = expect(text, at, suffix);
        }
        return bytes;
    }

    private static int expect(String text, int at, String literal) {
        int end = at + literal.length();
        if (!text.startsWith(literal, at)) {
            throw new IllegalArgumentException(
                    "found: \"" + text.substring(at, end) + "\", expected: \"" + literal + "\", index: " + at);
        }
        return end;
    }

    public byte[] parseHex(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        return parseHex(text.subSequence(from, to));
    }

    public byte[] parseHex(char[] chars, int from, int to) {
        Objects.checkFromToIndex(from, to, chars.length);
        return parseHex(new String(chars, from, to - from));
    }

    public char toLowHexDigit(int value) {
        return (upperCase ? "0123456789ABCDEF" : "0123456789abcdef").charAt(value & 15);
    }

    public char toHighHexDigit(int value) {
        return toLowHexDigit(value >> 4);
    }

    public <A extends Appendable> A toHexDigits(A out, byte value) {
        return append(out, toHexDigits(value));
    }

    public String toHexDigits(byte value) {
        return toHexDigits(value, 2);
    }

    public String toHexDigits(char value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(short value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(int value) {
        return toHexDigits(value, 8);
    }

    public String toHexDigits(long value) {
        return toHexDigits(value, 16);
    }

    public String toHexDigits(long value, int digits) {
        if (digits < 0 || digits > 16) {
            throw new IllegalArgumentException("number of digits: " + digits);
        }
        char[] chars = new char[digits];
        for (; digits > 0; value >>= 4) {
            chars[--digits] = toLowHexDigit((int) value);
        }
        return new String(chars);
    }

    public static boolean isHexDigit(int point) {
        return point >= '0' && point <= '9' || (point | 0x20) >= 'a' && (point | 0x20) <= 'f';
    }

    public static int fromHexDigit(int point) {
        if (!isHexDigit(point)) {
            throw new NumberFormatException("not a hexadecimal digit: \"" + (char) point + "\" = " + point);
        }
        return (point & 15) + (point > '9' ? 9 : 0);
    }

    public static int fromHexDigits(CharSequence text) {
        return fromHexDigits(text, 0, text.length());
    }

    public static int fromHexDigits(CharSequence text, int from, int to) {
        return (int) value(text, from, to, 8);
    }

    public static long fromHexDigitsToLong(CharSequence text) {
        return value(text, 0, text.length(), 16);
    }

    public static long fromHexDigitsToLong(CharSequence text, int from, int to) {
        return value(text, from, to, 16);
    }

    private static long value(CharSequence text, int from, int to, int most) {
        Objects.checkFromToIndex(from, to, text.length());
        if (to - from > most) {
            throw new IllegalArgumentException("string length greater than " + most + ": " + (to - from));
        }
        long value = 0;
        while (from < to) {
            value = value << 4 | fromHexDigit(text.charAt(from++));
        }
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HexFormat that && upperCase == that.upperCase
                && delimiter.equals(that.delimiter) && prefix.equals(that.prefix)
                && suffix.equals(that.suffix);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        String text = "uppercase: " + upperCase + ", delimiter: \"" + delimiter + "\", prefix: \"" + prefix
                + "\", suffix: \"" + suffix + "\"";
        return text.replace("\n", "\\n").replace("\r", "\\r");
    }
}
