package java.nio;

import java.io.IOException;
import java.util.Objects;

public final class CharBuffer extends Buffer implements Comparable<CharBuffer>, Appendable, CharSequence, Readable {
    CharBuffer(Object storage, int capacity) {
        super(storage, capacity, 1);
    }

    public static CharBuffer allocate(int capacity) {
        return wrap(new char[checkCapacity(capacity)]);
    }

    public static CharBuffer wrap(char[] array) {
        return new CharBuffer(array, array.length);
    }

    public static CharBuffer wrap(char[] array, int start, int length) {
        CharBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public CharBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public CharBuffer slice(int index, int length) {
        return (CharBuffer) part(index, length);
    }

    @Override
    public CharBuffer duplicate() {
        return (CharBuffer) twin(false);
    }

    public CharBuffer asReadOnlyBuffer() {
        return (CharBuffer) twin(true);
    }

    public char get() {
        return (char) load(nextGet(1));
    }

    public char get(int index) {
        return (char) load(checkGet(index, 1));
    }

    public CharBuffer get(char[] target) {
        return get(target, 0, target.length);
    }

    public CharBuffer get(char[] target, int start, int length) {
        drainTo(wrap(target, start, length));
        return this;
    }

    public CharBuffer put(char value) {
        store(nextPut(1), value);
        return this;
    }

    public CharBuffer put(int index, char value) {
        store(checkPut(index, 1), value);
        return this;
    }

    public CharBuffer put(char[] source) {
        return put(source, 0, source.length);
    }

    public CharBuffer put(char[] source, int start, int length) {
        fillFrom(wrap(source, start, length));
        return this;
    }

    public CharBuffer put(CharBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public char[] array() {
        return (char[]) accessibleArray();
    }

    public CharBuffer get(int index, char[] target) {
        return get(index, target, 0, target.length);
    }

    public CharBuffer get(int index, char[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public CharBuffer put(int index, char[] source) {
        return put(index, source, 0, source.length);
    }

    public CharBuffer put(int index, char[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public int mismatch(CharBuffer other) {
        return firstDifference(other);
    }

    public CharBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(CharBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public CharBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public CharBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public CharBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public CharBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public CharBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public CharBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public CharBuffer rewind() {
        super.rewind();
        return this;
    }

    public static CharBuffer wrap(CharSequence text) {
        return wrap(text, 0, text.length());
    }

    public static CharBuffer wrap(CharSequence text, int start, int end) {
        CharBuffer buffer = new CharBuffer(text, text.length());
        buffer.select(start, end - start);
        buffer.readOnly = true;
        return buffer;
    }

    public CharBuffer put(String text) {
        return put(text, 0, text.length());
    }

    public CharBuffer put(String text, int start, int end) {
        return put(wrap(text, start, end));
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        int count = Math.min(remaining(), target.remaining());
        if (!hasRemaining()) {
            return -1;
        }
        if (count > 0) {
            // The target may refuse, so this buffer moves only afterwards.
            target.put(target == this ? this : slice(position(), count));
            nextGet(count);
        }
        return count;
    }

    @Override
    public int length() {
        return remaining();
    }

    @Override
    public char charAt(int index) {
        return get(position() + Objects.checkIndex(index, remaining()));
    }

    @Override
    public CharBuffer subSequence(int start, int end) {
        Objects.checkFromToIndex(start, end, remaining());
        CharBuffer part = duplicate();
        part.select(position() + start, end - start);
        return part;
    }

    @Override
    public CharBuffer append(CharSequence text) {
        return put(String.valueOf(text));
    }

    @Override
    public CharBuffer append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public CharBuffer append(char value) {
        return put(value);
    }

    @Override
    public String toString() {
        char[] chars = new char[remaining()];
        duplicate().get(chars);
        return new String(chars);
    }

    @Override
    int compareElements(long left, long right) {
        return (char) left - (char) right;
    }

    @Override
    int hashElement(long bits) {
        return (char) bits;
    }

    @Override
    long element(int index) {
        return storage instanceof char[] chars ? chars[index] : ((CharSequence) storage).charAt(index);
    }

    @Override
    void setElement(int index, long bits) {
        ((char[]) storage)[index] = (char) bits;
    }
}
