package java.lang;

import barebean.internal.Encoding;
import barebean.vm.Brief;
import barebean.vm.Leaf;
import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The default charset is UTF-8. */
@SuppressWarnings("serial")
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveOrder();

    // vm/model/object.h mirrors both fields. The value is a byte[] whenever every unit fits, or else a char[].
    final Object value;
    private int hash;

    /** Not a lambda, since the linker can put this in flash, and String then has no initializer to run. */
    private static final class CaseInsensitiveOrder implements Comparator<String>, Serializable {
        public int compare(String left, String right) {
            return left.compareToIgnoreCase(right);
        }
    }

    public String() {
        this("");
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] chars) {
        value = Units.slice(chars, 0, chars.length);
    }

    public String(char[] chars, int offset, int count) {
        Units.checkCount(offset, count, chars.length);
        value = Units.slice(chars, offset, offset + count);
    }

    public String(int[] codePoints, int offset, int count) {
        Units.checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) {
                throw new IllegalArgumentException(valueOf(codePoints[i]));
            }
            text.appendCodePoint(codePoints[i]);
        }
        value = text.toString().value;
    }

    @Deprecated
    public String(byte[] bytes, int highByte, int offset, int count) {
        Units.checkCount(offset, count, bytes.length);
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) {
            chars[i] = (char) (highByte << 8 | bytes[offset + i] & 0xff);
        }
        value = Units.slice(chars, 0, count);
    }

    @Deprecated
    public String(byte[] bytes, int highByte) {
        this(bytes, highByte, 0, bytes.length);
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int length) {
        this(decode(null, bytes, offset, length));
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, int offset, int length, Charset charset) {
        this(decode(Objects.requireNonNull(charset), bytes, offset, length));
    }

    public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, charsetName);
    }

    public String(byte[] bytes, int offset, int length, String charsetName)
            throws UnsupportedEncodingException {
        this(bytes, offset, length, Encoding.forName(charsetName));
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    public String(StringBuilder builder) {
        this(builder.toString());
    }

    private static String decode(Charset charset, byte[] bytes, int offset, int length) {
        Units.checkCount(offset, length, bytes.length);
        return Encoding.decode(charset, bytes, offset, length);
    }

    @Leaf
    public native int length();

    @Brief
    public native char charAt(int index) throws StringIndexOutOfBoundsException;

    public boolean isEmpty() {
        return length() == 0;
    }

    public int codePointAt(int index) {
        Units.checkIndex(index, length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > length()) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int start, int end, char[] target, int targetStart) {
        Units.checkRange("begin", start, end, length());
        Units.checkCount(targetStart, end - start, target.length);
        Units.copy(value, start, end, target, targetStart);
    }

    public char[] toCharArray() {
        char[] chars = new char[length()];
        Units.copy(value, 0, chars.length, chars, 0);
        return chars;
    }

    @Deprecated
    public void getBytes(int start, int end, byte[] target, int targetStart) {
        Units.checkRange("begin", start, end, length());
        Units.checkCount(targetStart, end - start, target.length);
        Units.copy(value, start, end, target, targetStart);
    }

    public byte[] getBytes() {
        return Encoding.encode(null, this);
    }

    public byte[] getBytes(Charset charset) {
        return Encoding.encode(Objects.requireNonNull(charset), this);
    }

    public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
        return getBytes(Encoding.forName(charsetName));
    }

    @Leaf
    public native boolean equals(Object other);

    @Leaf
    public native int hashCode();

    @Brief
    public native int compareTo(String other) throws NullPointerException;

    public native String intern();

    public boolean contentEquals(StringBuffer other) {
        return equals(other.toString());
    }

    public boolean contentEquals(CharSequence other) {
        return length() == other.length() && CharSequence.compare(this, other) == 0;
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    public int compareToIgnoreCase(String other) {
        return compareFolded(0, length(), other, 0, other.length());
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int length) {
        return hasRegion(offset, other.value, otherOffset, length);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length) {
        if (!ignoreCase || length <= 0) {
            return hasRegion(offset, other.value, otherOffset, length);
        }
        return (offset | otherOffset) >= 0 && length <= length() - offset
                && length <= other.length() - otherOffset
                && compareFolded(offset, offset + length, other, otherOffset, otherOffset + length) == 0;
    }

    public boolean startsWith(String prefix, int offset) {
        return hasAt(prefix.value, offset);
    }

    public boolean startsWith(String prefix) {
        return hasAt(prefix.value, 0);
    }

    public boolean endsWith(String suffix) {
        return hasAt(suffix.value, length() - suffix.length());
    }

    @Leaf
    public native int indexOf(int codePoint);

    @Leaf
    public native int indexOf(int codePoint, int from);

    public int indexOf(int codePoint, int start, int end) {
        int index = substring(start, end).indexOf(codePoint);
        return index < 0 ? -1 : start + index;
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, length());
    }

    @Leaf
    public native int lastIndexOf(int codePoint, int from);

    public int indexOf(String text) {
        return find(text.value, 0, 1);
    }

    public int indexOf(String text, int from) {
        return find(text.value, from, 1);
    }

    public int indexOf(String text, int start, int end) {
        int index = substring(start, end).indexOf(text);
        return index < 0 ? -1 : start + index;
    }

    public int lastIndexOf(String text) {
        return find(text.value, length(), -1);
    }

    public int lastIndexOf(String text, int from) {
        return find(text.value, from, -1);
    }

    public boolean contains(CharSequence text) {
        return find(text.toString().value, 0, 1) >= 0;
    }

    @Brief
    public native String substring(int start) throws StringIndexOutOfBoundsException;

    @Brief
    public native String substring(int start, int end) throws StringIndexOutOfBoundsException;

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    @Brief
    public native String concat(String other) throws NullPointerException;

    public String replace(char target, char replacement) {
        int index = indexOf(target);
        if (index < 0 || target == replacement) {
            return this;
        }
        char[] chars = toCharArray();
        for (; index < chars.length; index++) {
            if (chars[index] == target) {
                chars[index] = replacement;
            }
        }
        return new String(chars);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString();
        String fresh = replacement.toString();
        int found = indexOf(old);
        if (found < 0) {
            return this;
        }
        StringBuilder result = new StringBuilder(length());
        int done = 0;
        do {
            result.putRange(value, done, found);
            result.putString(fresh);
            done = found + old.length();
            found = done == length() ? -1 : indexOf(old, Math.max(done, found + 1));
        } while (found >= 0);
        result.putRange(value, done, length());
        return result.toString();
    }

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        int separator = StringSplitter.literal(regex);
        return separator < 0 ? Pattern.compile(regex).split(this, limit)
                             : StringSplitter.split(this, separator, limit);
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        String between = delimiter.toString();
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < elements.length; i++) {
            result.append(i == 0 ? "" : between).append(valueOf(elements[i]));
        }
        return result.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = delimiter.toString();
        String before = "";
        StringBuilder result = new StringBuilder();
        for (CharSequence element : elements) {
            result.append(before).append(valueOf(element));
            before = between;
        }
        return result.toString();
    }

    public String toLowerCase() {
        return StringCase.convert(this, false);
    }

    public String toLowerCase(Locale locale) {
        return StringCase.convert(this, false, locale);
    }

    public String toUpperCase() {
        return StringCase.convert(this, true);
    }

    public String toUpperCase(Locale locale) {
        return StringCase.convert(this, true, locale);
    }

    @Brief
    public native String trim();

    public String strip() {
        return strippedFrom(indentation());
    }

    public String stripLeading() {
        return substring(indentation());
    }

    public String stripTrailing() {
        return strippedFrom(0);
    }

    private String strippedFrom(int start) {
        int end = length();
        while (end > start && Character.isWhitespace(charAt(end - 1))) {
            end--;
        }
        return substring(start, end);
    }

    public boolean isBlank() {
        return indentation() == length();
    }

    public Stream<String> lines() {
        return TextBlocks.lines(this).stream();
    }

    public String indent(int spaces) {
        return TextBlocks.indent(this, spaces);
    }

    public String stripIndent() {
        return TextBlocks.stripIndent(this);
    }

    public String translateEscapes() {
        return TextBlocks.translateEscapes(this);
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public String repeat(int count) {
        return count == 1 ? this : new StringBuilder(0).repeat(this, count).toString();
    }

    public String toString() {
        return this;
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter(locale).format(format, arguments).toString();
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String valueOf(Object value) {
        return value == null ? "null" : value.toString();
    }

    public static String valueOf(char[] chars) {
        return new String(chars);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String copyValueOf(char[] chars) {
        return new String(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char value) {
        return Units.ofChar(value);
    }

    public static String valueOf(int value) {
        return Units.ofInt(value);
    }

    public static String valueOf(long value) {
        return Units.ofLong(value);
    }

    public static String valueOf(float value) {
        return Float.toString(value);
    }

    public static String valueOf(double value) {
        return Double.toString(value);
    }

    /** The number of white space characters at the start. */
    int indentation() {
        int index = 0;
        while (index < length() && Character.isWhitespace(charAt(index))) {
            index++;
        }
        return index;
    }

    // These take another string as its value, so that the caller has checked it for null.

    @Leaf
    private native boolean hasAt(Object units, int offset);

    @Leaf
    private native boolean hasRegion(int offset, Object units, int otherOffset, int length);

    /** Searches forwards if the step is 1, and backwards if it is -1. */
    @Leaf
    private native int find(Object units, int from, int step);

    /** The caller has checked both ranges. */
    @Brief
    private native int compareFolded(int start, int end, String other, int otherStart, int otherEnd);
}
