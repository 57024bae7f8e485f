package java.lang;

import java.io.Serializable;

/** Methods that add or remove text hold the lock. Those inherited take none, but each is atomic. */
@SuppressWarnings("serial")
public final class StringBuffer
        extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    private static final int SPARE_CAPACITY = 16;

    public StringBuffer() {
        super(SPARE_CAPACITY);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text.length() + SPARE_CAPACITY);
        putString(text);
    }

    public StringBuffer(CharSequence text) {
        super(text.length() + SPARE_CAPACITY);
        putString(stringOf(text));
    }

    public synchronized int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }

    public synchronized StringBuffer append(String text) {
        putString(text);
        return this;
    }

    public synchronized StringBuffer append(Object value) {
        putString(value == null ? null : value.toString());
        return this;
    }

    public synchronized StringBuffer append(StringBuffer text) {
        putString(stringOf(text));
        return this;
    }

    public synchronized StringBuffer append(CharSequence text) {
        putString(stringOf(text));
        return this;
    }

    public synchronized StringBuffer append(CharSequence text, int start, int end) {
        putSequence(text, start, end);
        return this;
    }

    public synchronized StringBuffer append(char[] chars) {
        putRange(chars, 0, chars.length);
        return this;
    }

    public synchronized StringBuffer append(char[] chars, int offset, int length) {
        putChars(chars, offset, length);
        return this;
    }

    public synchronized StringBuffer append(boolean value) {
        putString(value ? "true" : "false");
        return this;
    }

    public synchronized StringBuffer append(char value) {
        putChar(value);
        return this;
    }

    public synchronized StringBuffer append(int value) {
        putInt(value);
        return this;
    }

    public synchronized StringBuffer append(long value) {
        putLong(value);
        return this;
    }

    public synchronized StringBuffer append(float value) {
        putString(Float.toString(value));
        return this;
    }

    public synchronized StringBuffer append(double value) {
        putString(Double.toString(value));
        return this;
    }

    public synchronized StringBuffer appendCodePoint(int codePoint) {
        putCodePoint(codePoint);
        return this;
    }

    public synchronized StringBuffer repeat(CharSequence text, int count) {
        putRepeated(text, count);
        return this;
    }

    public StringBuffer repeat(int codePoint, int count) {
        return repeat(Character.toString(codePoint), count);
    }

    public synchronized StringBuffer delete(int start, int end) {
        splice(start, end, "");
        return this;
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        removeChar(index);
        return this;
    }

    public synchronized StringBuffer replace(int start, int end, String text) {
        splice(start, end, text);
        return this;
    }

    public synchronized StringBuffer reverse() {
        reverseCodePoints();
        return this;
    }

    public synchronized StringBuffer insert(int offset, String text) {
        insertString(offset, text);
        return this;
    }

    public StringBuffer insert(int offset, CharSequence text) {
        return insert(offset, stringOf(text));
    }

    public StringBuffer insert(int offset, CharSequence text, int start, int end) {
        return insert(offset, stringOf(text, start, end));
    }

    public StringBuffer insert(int offset, char[] chars, int start, int length) {
        return insert(offset, stringOf(chars, start, length));
    }

    public StringBuffer insert(int offset, Object value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, char[] value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, boolean value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, char value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, int value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, long value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, float value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, double value) {
        return insert(offset, String.valueOf(value));
    }
}
