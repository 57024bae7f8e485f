package java.lang;

import java.io.Serializable;
import java.nio.CharBuffer;

/** Follows Unicode 13.0. Names, blocks, scripts and directionality are left out for their size. */
@SuppressWarnings("serial")
public final class Character implements Serializable, Comparable<Character> {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final char MIN_HIGH_SURROGATE = 0xd800;
    public static final char MAX_HIGH_SURROGATE = 0xdbff;
    public static final char MIN_LOW_SURROGATE = 0xdc00;
    public static final char MAX_LOW_SURROGATE = 0xdfff;
    public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE;
    public static final char MAX_SURROGATE = MAX_LOW_SURROGATE;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Character> TYPE = Class.primitive('C');
    public static final byte UNASSIGNED = 0;
    public static final byte UPPERCASE_LETTER = 1;
    public static final byte LOWERCASE_LETTER = 2;
    public static final byte TITLECASE_LETTER = 3;
    public static final byte MODIFIER_LETTER = 4;
    public static final byte OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6;
    public static final byte ENCLOSING_MARK = 7;
    public static final byte COMBINING_SPACING_MARK = 8;
    public static final byte DECIMAL_DIGIT_NUMBER = 9;
    public static final byte LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11;
    public static final byte SPACE_SEPARATOR = 12;
    public static final byte LINE_SEPARATOR = 13;
    public static final byte PARAGRAPH_SEPARATOR = 14;
    public static final byte CONTROL = 15;
    public static final byte FORMAT = 16;
    public static final byte PRIVATE_USE = 18;
    public static final byte SURROGATE = 19;
    public static final byte DASH_PUNCTUATION = 20;
    public static final byte START_PUNCTUATION = 21;
    public static final byte END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23;
    public static final byte OTHER_PUNCTUATION = 24;
    public static final byte MATH_SYMBOL = 25;
    public static final byte CURRENCY_SYMBOL = 26;
    public static final byte MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28;
    public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
    public static final byte FINAL_QUOTE_PUNCTUATION = 30;

    /** Sets of categories, one bit each. */
    private static final int LETTERS = 1 << UPPERCASE_LETTER | 1 << LOWERCASE_LETTER | 1 << TITLECASE_LETTER
            | 1 << MODIFIER_LETTER | 1 << OTHER_LETTER;
    private static final int UNICODE_START = LETTERS | 1 << LETTER_NUMBER;
    private static final int JAVA_START = UNICODE_START | 1 << CURRENCY_SYMBOL | 1 << CONNECTOR_PUNCTUATION;
    private static final int IDENTIFIER_PART = 1 << DECIMAL_DIGIT_NUMBER | 1 << CONNECTOR_PUNCTUATION
            | 1 << NON_SPACING_MARK | 1 << COMBINING_SPACING_MARK;
    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        if (value > 127) {
            return new Character(value);
        }
        int key = BoxCache.CHARACTER + value;
        Object box = BoxCache.find(key);
        return (Character) (box != null ? box : BoxCache.add(key, new Character(value)));
    }

    public char charValue() {
        return value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(char value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character that && value == that.value;
    }

    public int compareTo(Character other) {
        return value - other.value;
    }

    public static int compare(char left, char right) {
        return left - right;
    }

    public String toString() {
        return Units.ofChar(value);
    }

    public static String toString(char value) {
        return Units.ofChar(value);
    }

    public static String toString(int codePoint) {
        return new String(toChars(codePoint));
    }

    public static char reverseBytes(char value) {
        return (char) (value << 8 | value >> 8);
    }

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= 0 && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint >>> 16 == 0;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isHighSurrogate(char c) {
        return (c & 0xfc00) == MIN_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return (c & 0xfc00) == MIN_LOW_SURROGATE;
    }

    public static boolean isSurrogate(char c) {
        return (c & 0xf800) == MIN_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT ? 2 : 1;
    }

    public static int toCodePoint(char high, char low) {
        return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + low - MIN_LOW_SURROGATE;
    }

    public static char highSurrogate(int codePoint) {
        return (char) (MIN_HIGH_SURROGATE + (codePoint - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (MIN_LOW_SURROGATE + (codePoint & 0x3ff));
    }

    public static char[] toChars(int codePoint) {
        char[] chars = new char[charCount(codePoint)];
        toChars(codePoint, chars, 0);
        return chars;
    }

    public static int toChars(int codePoint, char[] target, int index) {
        if (!isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x".concat(
                    StringCase.convertAscii(Integer.toHexString(codePoint), true)));
        }
        if (isBmpCodePoint(codePoint)) {
            target[index] = (char) codePoint;
            return 1;
        }
        target[index + 1] = lowSurrogate(codePoint);
        target[index] = highSurrogate(codePoint);
        return 2;
    }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index);
        return isHighSurrogate(first) && index + 1 < text.length() && isLowSurrogate(text.charAt(index + 1))
                ? toCodePoint(first, text.charAt(index + 1))
                : first;
    }

    public static int codePointAt(char[] chars, int index) {
        return isHighSurrogate(chars[index]) ? codePointAt(chars, index, chars.length) : chars[index];
    }

    public static int codePointAt(char[] chars, int index, int limit) {
        if (index >= limit || limit > chars.length) {
            throw new IndexOutOfBoundsException();
        }
        return index + 1 < limit && isSurrogatePair(chars[index], chars[index + 1])
                ? toCodePoint(chars[index], chars[index + 1])
                : chars[index];
    }

    public static int codePointBefore(CharSequence text, int index) {
        char last = text.charAt(index - 1);
        return isLowSurrogate(last) && index > 1 && isHighSurrogate(text.charAt(index - 2))
                ? toCodePoint(text.charAt(index - 2), last)
                : last;
    }

    public static int codePointBefore(char[] chars, int index) {
        return isLowSurrogate(chars[index - 1]) ? codePointBefore(chars, index, 0) : chars[index - 1];
    }

    public static int codePointBefore(char[] chars, int index, int start) {
        if (index <= start || start < 0) {
            throw new IndexOutOfBoundsException();
        }
        return index - 2 >= start && isSurrogatePair(chars[index - 2], chars[index - 1])
                ? toCodePoint(chars[index - 2], chars[index - 1])
                : chars[index - 1];
    }

    public static int codePointCount(CharSequence text, int start, int end) {
        if (start < 0 || start > end || end > text.length()) {
            throw new IndexOutOfBoundsException();
        }
        int count = end - start;
        for (int i = start + 1; i < end; i++) {
            if (isLowSurrogate(text.charAt(i)) && isHighSurrogate(text.charAt(i - 1))) {
                count--;
            }
        }
        return count;
    }

    public static int codePointCount(char[] chars, int offset, int count) {
        return codePointCount(CharBuffer.wrap(chars, offset, count), 0, count);
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        if (index < 0 || index > text.length()) {
            throw new IndexOutOfBoundsException();
        }
        for (; offset > 0 && index < text.length(); offset--) {
            index += charCount(codePointAt(text, index));
        }
        for (; offset < 0 && index > 0; offset++) {
            index -= charCount(codePointBefore(text, index));
        }
        if (offset != 0) {
            throw new IndexOutOfBoundsException();
        }
        return index;
    }

    public static int offsetByCodePoints(char[] chars, int start, int count, int index, int offset) {
        return start + offsetByCodePoints(CharBuffer.wrap(chars, start, count), index - start, offset);
    }

    public static int getType(char c) {
        return getType((int) c);
    }

    public static int getType(int c) {
        return Unicode.category(c);
    }

    public static boolean isDefined(char c) {
        return isDefined((int) c);
    }

    public static boolean isDefined(int c) {
        return Unicode.category(c) != UNASSIGNED;
    }

    public static boolean isDigit(char c) {
        return c < 128 ? c >= '0' && c <= '9' : isDigit((int) c);
    }

    public static boolean isDigit(int c) {
        return c < 128 ? c >= '0' && c <= '9' : (Unicode.digit(c) + 10) / 10 == 1;
    }

    public static boolean isLetter(char c) {
        return c < 128 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : isLetter((int) c);
    }

    public static boolean isLetter(int c) {
        return c < 128 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : isIn(LETTERS, c);
    }

    public static boolean isLetterOrDigit(char c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isLowerCase(char c) {
        return isLowerCase((int) c);
    }

    public static boolean isLowerCase(int c) {
        return c < 128 ? c >= 'a' && c <= 'z'
                       : isIn(1 << LOWERCASE_LETTER, c) || Unicode.has(c, Unicode.OTHER_LOWERCASE);
    }

    public static boolean isUpperCase(char c) {
        return isUpperCase((int) c);
    }

    public static boolean isUpperCase(int c) {
        return c < 128 ? c >= 'A' && c <= 'Z'
                       : isIn(1 << UPPERCASE_LETTER, c) || Unicode.has(c, Unicode.OTHER_UPPERCASE);
    }

    public static boolean isTitleCase(char c) {
        return isTitleCase((int) c);
    }

    public static boolean isTitleCase(int c) {
        return Unicode.category(c) == TITLECASE_LETTER;
    }

    public static boolean isAlphabetic(int c) {
        return isIn(UNICODE_START, c) || Unicode.has(c, Unicode.OTHER_ALPHABETIC);
    }

    public static boolean isIdeographic(int c) {
        return Unicode.has(c, Unicode.IDEOGRAPHIC);
    }

    public static boolean isMirrored(char c) {
        return isMirrored((int) c);
    }

    public static boolean isMirrored(int c) {
        return Unicode.has(c, Unicode.MIRRORED);
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isJavaIdentifierStart((int) c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        return isIn(JAVA_START, c);
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int) c);
    }

    public static boolean isJavaIdentifierPart(int c) {
        return isIn(JAVA_START | IDENTIFIER_PART, c) || isIdentifierIgnorable(c);
    }

    public static boolean isUnicodeIdentifierStart(char c) {
        return isUnicodeIdentifierStart((int) c);
    }

    public static boolean isUnicodeIdentifierStart(int c) {
        return isIn(UNICODE_START, c) || Unicode.has(c, Unicode.OTHER_IDENTIFIER_START);
    }

    public static boolean isUnicodeIdentifierPart(char c) {
        return isUnicodeIdentifierPart((int) c);
    }

    public static boolean isUnicodeIdentifierPart(int c) {
        return isUnicodeIdentifierStart(c) || isIn(IDENTIFIER_PART, c) || isIdentifierIgnorable(c)
                || Unicode.has(c, Unicode.OTHER_IDENTIFIER_PART);
    }

    public static boolean isIdentifierIgnorable(char c) {
        return isIdentifierIgnorable((int) c);
    }

    public static boolean isIdentifierIgnorable(int c) {
        return isISOControl(c) ? !isWhitespace(c) : Unicode.category(c) == FORMAT;
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int c) {
        return c >= 0 && c <= 0x1f || c >= 0x7f && c <= 0x9f;
    }

    public static boolean isSpaceChar(char c) {
        return isSpaceChar((int) c);
    }

    public static boolean isSpaceChar(int c) {
        return c == ' ' || c == 0xa0 || c == 0x1680 || c >= 0x2000 && c <= 0x200a || c == 0x2028
                || c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000;
    }

    public static boolean isWhitespace(char c) {
        return (c <= ' ' || c > 0xa0) && isWhitespace((int) c);
    }

    public static boolean isWhitespace(int c) {
        return c <= 0xa0 ? c >= '\t' && c <= '\r' || c >= 0x1c && c <= ' '
                         : c != 0x2007 && c != 0x202f && isSpaceChar(c);
    }

    public static char toLowerCase(char c) {
        return (char) (c >= 128 ? Unicode.toLower(c) : c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
    }

    public static int toLowerCase(int c) {
        return Unicode.toLower(c);
    }

    public static char toUpperCase(char c) {
        return c < 'a' ? c : (char) (c <= 'z' ? c - ('a' - 'A') : Unicode.toUpper(c));
    }

    public static int toUpperCase(int c) {
        return Unicode.toUpper(c);
    }

    public static char toTitleCase(char c) {
        return (char) Unicode.toTitle(c);
    }

    public static int toTitleCase(int c) {
        return Unicode.toTitle(c);
    }

    public static int getNumericValue(char c) {
        return getNumericValue((int) c);
    }

    public static int getNumericValue(int c) {
        return Unicode.numericValue(c);
    }

    @Deprecated
    public static boolean isSpace(char c) {
        return " \t\n\f\r".indexOf(c) >= 0;
    }

    public static int digit(char c, int radix) {
        return digit((int) c, radix);
    }

    public static int digit(int c, int radix) {
        int value = Unicode.digit(c);
        return value < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? value : -1;
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) {
            return 0;
        }
        return (char) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
    }

    private static boolean isIn(int categories, int c) {
        return (categories >> Unicode.category(c) & 1) != 0;
    }
}