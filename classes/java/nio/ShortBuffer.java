package java.nio;

public final class ShortBuffer extends Buffer implements Comparable<ShortBuffer> {
    ShortBuffer(Object storage, int capacity) {
        super(storage, capacity, 1);
    }

    public static ShortBuffer allocate(int capacity) {
        return wrap(new short[checkCapacity(capacity)]);
    }

    public static ShortBuffer wrap(short[] array) {
        return new ShortBuffer(array, array.length);
    }

    public static ShortBuffer wrap(short[] array, int start, int length) {
        ShortBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public ShortBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public ShortBuffer slice(int index, int length) {
        return (ShortBuffer) part(index, length);
    }

    @Override
    public ShortBuffer duplicate() {
        return (ShortBuffer) twin(false);
    }

    public ShortBuffer asReadOnlyBuffer() {
        return (ShortBuffer) twin(true);
    }

    public short get() {
        return (short) load(nextGet(1));
    }

    public short get(int index) {
        return (short) load(checkGet(index, 1));
    }

    public ShortBuffer get(short[] target) {
        return get(target, 0, target.length);
    }

    public ShortBuffer get(short[] target, int start, int length) {
        drainTo(wrap(target, start, length));
        return this;
    }

    public ShortBuffer put(short value) {
        store(nextPut(1), value);
        return this;
    }

    public ShortBuffer put(int index, short value) {
        store(checkPut(index, 1), value);
        return this;
    }

    public ShortBuffer put(short[] source) {
        return put(source, 0, source.length);
    }

    public ShortBuffer put(short[] source, int start, int length) {
        fillFrom(wrap(source, start, length));
        return this;
    }

    public ShortBuffer put(ShortBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public short[] array() {
        return (short[]) accessibleArray();
    }

    public ShortBuffer get(int index, short[] target) {
        return get(index, target, 0, target.length);
    }

    public ShortBuffer get(int index, short[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public ShortBuffer put(int index, short[] source) {
        return put(index, source, 0, source.length);
    }

    public ShortBuffer put(int index, short[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public int mismatch(ShortBuffer other) {
        return firstDifference(other);
    }

    public ShortBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(ShortBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public ShortBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public ShortBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public ShortBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public ShortBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public ShortBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public ShortBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public ShortBuffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    long element(int index) {
        return ((short[]) storage)[index];
    }

    @Override
    void setElement(int index, long bits) {
        ((short[]) storage)[index] = (short) bits;
    }
}
