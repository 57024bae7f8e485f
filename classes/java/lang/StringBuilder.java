package java.lang;

import java.io.Serializable;

@SuppressWarnings("serial")
public final class StringBuilder
        extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    private static final int SPARE_CAPACITY = 16;

    public StringBuilder() {
        super(SPARE_CAPACITY);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.length() + SPARE_CAPACITY);
        putString(text);
    }

    public StringBuilder(CharSequence text) {
        super(text.length() + SPARE_CAPACITY);
        putString(stringOf(text));
    }

    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }

    public StringBuilder append(String text) {
        if (!tryPutString(text)) {
            putString(text);
        }
        return this;
    }

    public StringBuilder append(Object value) {
        putString(value == null ? null : value.toString());
        return this;
    }

    public StringBuilder append(StringBuffer text) {
        putString(stringOf(text));
        return this;
    }

    public StringBuilder append(CharSequence text) {
        putString(stringOf(text));
        return this;
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        putSequence(text, start, end);
        return this;
    }

    public StringBuilder append(char[] chars) {
        putRange(chars, 0, chars.length);
        return this;
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        putChars(chars, offset, length);
        return this;
    }

    public StringBuilder append(boolean value) {
        putString(value ? "true" : "false");
        return this;
    }

    public StringBuilder append(char value) {
        if (!tryPutChar(value)) {
            putChar(value);
        }
        return this;
    }

    public StringBuilder append(int value) {
        putInt(value);
        return this;
    }

    public StringBuilder append(long value) {
        putLong(value);
        return this;
    }

    public StringBuilder append(float value) {
        putString(Float.toString(value));
        return this;
    }

    public StringBuilder append(double value) {
        putString(Double.toString(value));
        return this;
    }

    public StringBuilder appendCodePoint(int codePoint) {
        putCodePoint(codePoint);
        return this;
    }

    public StringBuilder repeat(CharSequence text, int count) {
        putRepeated(text, count);
        return this;
    }

    public StringBuilder repeat(int codePoint, int count) {
        return repeat(Character.toString(codePoint), count);
    }

    public StringBuilder delete(int start, int end) {
        splice(start, end, "");
        return this;
    }

    public StringBuilder deleteCharAt(int index) {
        removeChar(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        splice(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        reverseCodePoints();
        return this;
    }

    public StringBuilder insert(int offset, String text) {
        insertString(offset, text);
        return this;
    }

    public StringBuilder insert(int offset, CharSequence text) {
        return insert(offset, stringOf(text));
    }

    public StringBuilder insert(int offset, CharSequence text, int start, int end) {
        return insert(offset, stringOf(text, start, end));
    }

    public StringBuilder insert(int offset, char[] chars, int start, int length) {
        return insert(offset, stringOf(chars, start, length));
    }

    public StringBuilder insert(int offset, Object value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, char[] value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, boolean value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, char value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, int value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, long value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, float value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, double value) {
        return insert(offset, String.valueOf(value));
    }
}
