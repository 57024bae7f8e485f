package java.nio;

import java.util.Objects;

/**
 * Holds the logic of every buffer type, on elements widened to their raw bits. The storage is an array of
 * the element type, a CharSequence, or the byte[] behind a view, whose offset then counts bytes.
 */
public abstract class Buffer implements Cloneable {
    final Object storage;
    int offset;
    boolean readOnly;
    boolean direct;
    boolean littleEndian = true;
    private final byte shift;
    private final boolean view;
    private int capacity;
    private int limit;
    private int position;
    private int mark = -1;

    Buffer(Object storage, int capacity, int shift) {
        this.storage = storage;
        this.capacity = capacity;
        this.shift = (byte) shift;
        limit = capacity;
        view = shift > 0 && storage instanceof byte[];
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public Buffer position(int index) {
        checkSetting("newPosition", index, " > limit: (", limit);
        if (mark > index) {
            mark = -1;
        }
        position = index;
        return this;
    }

    public final int limit() {
        return limit;
    }

    public Buffer limit(int index) {
        checkSetting("newLimit", index, " > capacity: (", capacity);
        limit = index;
        return position(Math.min(position, index));
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0) {
            throw new InvalidMarkException();
        }
        position = mark;
        return this;
    }

    public Buffer clear() {
        select(0, capacity);
        return this;
    }

    public Buffer flip() {
        select(0, position);
        return this;
    }

    public Buffer rewind() {
        select(0, limit);
        return this;
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    public boolean isDirect() {
        return direct;
    }

    public boolean hasArray() {
        return !(readOnly || direct || view);
    }

    public abstract Object array();

    public int arrayOffset() {
        accessibleArray();
        return offset;
    }

    public abstract Buffer slice();

    public abstract Buffer slice(int index, int length);

    public abstract Buffer duplicate();

    @Override
    public boolean equals(Object other) {
        return other instanceof Buffer buffer && buffer.getClass() == getClass() && firstDifference(buffer) < 0;
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = limit - 1; i >= position; i--) {
            hash = 31 * hash + hashElement(load(i));
        }
        return hash;
    }

    @Override
    public String toString() {
        return (direct ? "java.nio.Direct" : "java.nio.Heap") + getClass().getName().substring(9)
                + (readOnly ? "R[pos=" : "[pos=") + position + " lim=" + limit + " cap=" + capacity + "]";
    }

    abstract long element(int index);

    abstract void setElement(int index, long bits);

    int compareElements(long left, long right) {
        return shift < 2 ? (int) (left - right) : Long.compare(left, right);
    }

    int hashElement(long bits) {
        return (int) bits;
    }

    final long load(int index) {
        return view ? readBytes(offset + (index << shift), 1 << shift) : element(offset + index);
    }

    final void store(int index, long bits) {
        if (view) {
            writeBytes(offset + (index << shift), 1 << shift, bits);
        } else {
            setElement(offset + index, bits);
        }
    }

    /** The result is sign-extended. */
    final long readBytes(int start, int size) {
        byte[] bytes = (byte[]) storage;
        int step = littleEndian ? -1 : 1;
        int at = littleEndian ? start + size - 1 : start;
        long bits = bytes[at];
        while (--size > 0) {
            at += step;
            bits = bits << 8 | bytes[at] & 0xff;
        }
        return bits;
    }

    final void writeBytes(int start, int size, long bits) {
        byte[] bytes = (byte[]) storage;
        for (int i = 0; i < size; i++, bits >>= 8) {
            bytes[start + (littleEndian ? i : size - 1 - i)] = (byte) bits;
        }
    }

    final int nextGet(int count) {
        if (count > limit - position) {
            throw new BufferUnderflowException();
        }
        position += count;
        return position - count;
    }

    final int nextPut(int count) {
        checkWritable();
        if (count > limit - position) {
            throw new BufferOverflowException();
        }
        position += count;
        return position - count;
    }

    final int checkGet(int index, int count) {
        if (index < 0 || count > limit - index) {
            throw new IndexOutOfBoundsException();
        }
        return index;
    }

    final int checkPut(int index, int count) {
        checkWritable();
        return checkGet(index, count);
    }

    final Object accessibleArray() {
        if (direct || view || storage instanceof CharSequence) {
            throw new UnsupportedOperationException();
        }
        checkWritable();
        return storage;
    }

    final void select(int start, int length) {
        checkBulk(start, length, capacity);
        position = start;
        limit = start + length;
        mark = -1;
    }

    final Buffer twin(boolean makeReadOnly) {
        try {
            Buffer twin = (Buffer) clone();
            twin.readOnly |= makeReadOnly;
            twin.littleEndian &= shift > 0;
            return twin;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    final Buffer part(int index, int length) {
        checkBulk(index, length, limit);
        Buffer part = twin(false);
        part.offset += view ? index << shift : index;
        part.capacity = length;
        return part.clear();
    }

    final void drainTo(Buffer target) {
        copy(nextGet(target.remaining()), target, target.position, target.remaining());
    }

    final void fillFrom(Buffer source) {
        if (source == this) {
            throw new IllegalArgumentException("The source buffer is this buffer");
        }
        int count = source.remaining();
        int start = nextPut(count);
        source.copy(source.nextGet(count), this, start, count);
    }

    final void moveToFront() {
        checkWritable();
        int count = remaining();
        copy(position, this, 0, count);
        select(count, capacity - count);
    }

    final int firstDifference(Buffer other) {
        int common = Math.min(remaining(), other.remaining());
        for (int i = 0; i < common; i++) {
            if (compareElements(load(position + i), other.load(other.position + i)) != 0) {
                return i;
            }
        }
        return remaining() == other.remaining() ? -1 : common;
    }

    final int compareRemaining(Buffer other) {
        int at = firstDifference(other);
        if (at < 0 || at == Math.min(remaining(), other.remaining())) {
            return remaining() - other.remaining();
        }
        return compareElements(load(position + at), other.load(other.position + at));
    }

    static int checkCapacity(int capacity) {
        checkSetting("capacity", capacity, null, Integer.MAX_VALUE);
        return capacity;
    }

    static void checkBulk(int start, int length, int size) {
        Objects.checkFromIndexSize(start, length, size);
    }

    private void copy(int from, Buffer target, int to, int count) {
        if (!view && !target.view && !(storage instanceof CharSequence)) {
            System.arraycopy(storage, offset + from, target.storage, target.offset + to, count);
            return;
        }
        boolean backwards = storage == target.storage && offset + (from << shift) < target.offset + (to << shift);
        for (int i = 0; i < count; i++) {
            int at = backwards ? count - 1 - i : i;
            target.store(to + at, load(from + at));
        }
    }

    private void checkWritable() {
        if (readOnly) {
            throw new ReadOnlyBufferException();
        }
    }

    private static void checkSetting(String name, int value, String excess, int most) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " < 0: (" + value + " < 0)");
        }
        if (value > most) {
            throw new IllegalArgumentException(name + excess + value + " > " + most + ")");
        }
    }
}
