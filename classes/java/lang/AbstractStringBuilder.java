package java.lang;

import barebean.vm.Brief;
import barebean.vm.Leaf;

/**
 * What StringBuilder and StringBuffer share. Only natives change the fields, and no other thread runs during
 * a native, so the count never exceeds the array even if threads race. The public methods are final because
 * javac would otherwise repeat each in both subclasses.
 */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    /** A byte[] until some unit needs a char[]. vm/runtime/natives/string_builder.c mirrors both fields. */
    private Object value;
    private int count;

    AbstractStringBuilder(int capacity) {
        value = new byte[capacity];
    }

    public final int length() {
        return count;
    }

    public final int capacity() {
        return value instanceof byte[] bytes ? bytes.length : ((char[]) value).length;
    }

    public final void ensureCapacity(int minimum) {
        if (minimum > capacity()) {
            resize(Math.max(minimum, capacity() * 2 + 2));
        }
    }

    public final void trimToSize() {
        resize(0);
    }

    @Brief(writes = true)
    public final native void setLength(int length) throws StringIndexOutOfBoundsException;

    @Brief
    public final native char charAt(int index) throws StringIndexOutOfBoundsException;

    @Brief(writes = true)
    public final native void setCharAt(int index, char c) throws StringIndexOutOfBoundsException;

    public final int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public final int codePointBefore(int index) {
        if (index < 1 || index > count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return Character.codePointBefore(this, index);
    }

    public final int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public final int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public final void getChars(int start, int end, char[] target, int targetStart) {
        String part = slice(start, end);
        Units.checkOtherRange(targetStart, targetStart + part.length(), target.length);
        Units.copy(part.value, 0, part.length(), target, targetStart);
    }

    public final String substring(int start) {
        return slice(start, count);
    }

    public final String substring(int start, int end) {
        return slice(start, end);
    }

    public final CharSequence subSequence(int start, int end) {
        return slice(start, end);
    }

    public final int indexOf(String text) {
        return find(text.value, 0, 1);
    }

    public final int indexOf(String text, int from) {
        return find(text.value, from, 1);
    }

    public final int lastIndexOf(String text) {
        return find(text.value, count, -1);
    }

    public final int lastIndexOf(String text, int from) {
        return find(text.value, from, -1);
    }

    @Brief
    public final native String toString();

    /** Each does the usual append, of Latin-1 for which there is room, or else changes nothing. */
    @Leaf(writes = true)
    final native boolean tryPutString(String text);

    @Leaf(writes = true)
    final native boolean tryPutChar(char c);

    /** Appends "null" for null, as do the other methods that take text. */
    @Brief(writes = true)
    final native void putString(String text);

    @Brief(writes = true)
    final native void putChar(char c);

    @Brief(writes = true)
    final native void putInt(int number);

    final native void putLong(long number);

    /** Appends a range of a byte[] or a char[], which the caller has checked. */
    @Brief(writes = true)
    final native void putRange(Object units, int start, int end);

    final void putChars(char[] chars, int offset, int length) {
        Units.checkOtherRange(offset, offset + length, chars.length);
        putRange(chars, offset, offset + length);
    }

    final void putSequence(CharSequence text, int start, int end) {
        CharSequence source = text == null ? "null" : text;
        Units.checkOtherRange(start, end, source.length());
        if (source instanceof String string) {
            putRange(string.value, start, end);
        } else {
            while (start < end) {
                putChar(source.charAt(start++));
            }
        }
    }

    final void putCodePoint(int codePoint) {
        if (codePoint >>> 16 == 0) {
            putChar((char) codePoint);
        } else {
            putRange(Character.toChars(codePoint), 0, 2);
        }
    }

    final void putRepeated(CharSequence text, int times) {
        if (times < 0) {
            throw new IllegalArgumentException("count is negative: " + times);
        }
        String unit = stringOf(text);
        long needed = (long) unit.length() * times + count;
        if (needed > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        ensureCapacity((int) needed);
        for (int i = unit.isEmpty() ? 0 : times; i > 0; i--) {
            putString(unit);
        }
    }

    final void insertString(int offset, String text) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        }
        splice(offset, offset, text == null ? "null" : text);
    }

    final void removeChar(int index) {
        Units.checkIndex(index, count);
        splice(index, index + 1, "");
    }

    /** Replaces a range, whose end may lie past the last character. */
    final native void splice(int start, int end, String text)
            throws NullPointerException, StringIndexOutOfBoundsException;

    final native void reverseCodePoints();

    static String stringOf(CharSequence text) {
        return text == null || text instanceof String || text instanceof AbstractStringBuilder
                ? String.valueOf(text)
                : stringOf(text, 0, text.length());
    }

    static String stringOf(CharSequence text, int start, int end) {
        return new StringBuilder().append(text, start, end).toString();
    }

    static String stringOf(char[] chars, int offset, int length) {
        Units.checkRange("start", offset, offset + length, chars.length);
        return new String(chars, offset, length);
    }

    /** Sets the capacity, though never below the count. */
    @Brief(writes = true)
    private native void resize(int capacity);

    @Brief
    private native String slice(int start, int end) throws StringIndexOutOfBoundsException;

    @Leaf
    private native int find(Object units, int from, int step);
}
