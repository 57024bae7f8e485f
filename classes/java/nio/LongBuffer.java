package java.nio;

public final class LongBuffer extends Buffer implements Comparable<LongBuffer> {
    LongBuffer(Object storage, int capacity) {
        super(storage, capacity, 3);
    }

    public static LongBuffer allocate(int capacity) {
        return wrap(new long[checkCapacity(capacity)]);
    }

    public static LongBuffer wrap(long[] array) {
        return new LongBuffer(array, array.length);
    }

    public static LongBuffer wrap(long[] array, int start, int length) {
        LongBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public LongBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public LongBuffer slice(int index, int length) {
        return (LongBuffer) part(index, length);
    }

    @Override
    public LongBuffer duplicate() {
        return (LongBuffer) twin(false);
    }

    public LongBuffer asReadOnlyBuffer() {
        return (LongBuffer) twin(true);
    }

    public long get() {
        return load(nextGet(1));
    }

    public long get(int index) {
        return load(checkGet(index, 1));
    }

    public LongBuffer get(long[] target) {
        return get(target, 0, target.length);
    }

    public LongBuffer get(long[] target, int start, int length) {
        drainTo(wrap(target, start, length));
        return this;
    }

    public LongBuffer put(long value) {
        store(nextPut(1), value);
        return this;
    }

    public LongBuffer put(int index, long value) {
        store(checkPut(index, 1), value);
        return this;
    }

    public LongBuffer put(long[] source) {
        return put(source, 0, source.length);
    }

    public LongBuffer put(long[] source, int start, int length) {
        fillFrom(wrap(source, start, length));
        return this;
    }

    public LongBuffer put(LongBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public long[] array() {
        return (long[]) accessibleArray();
    }

    public LongBuffer get(int index, long[] target) {
        return get(index, target, 0, target.length);
    }

    public LongBuffer get(int index, long[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public LongBuffer put(int index, long[] source) {
        return put(index, source, 0, source.length);
    }

    public LongBuffer put(int index, long[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public int mismatch(LongBuffer other) {
        return firstDifference(other);
    }

    public LongBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(LongBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public LongBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public LongBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public LongBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public LongBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public LongBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public LongBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public LongBuffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    long element(int index) {
        return ((long[]) storage)[index];
    }

    @Override
    void setElement(int index, long bits) {
        ((long[]) storage)[index] = bits;
    }
}
