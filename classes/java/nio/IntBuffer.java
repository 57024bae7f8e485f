package java.nio;

public final class IntBuffer extends Buffer implements Comparable<IntBuffer> {
    IntBuffer(Object storage, int capacity) {
        super(storage, capacity, 2);
    }

    public static IntBuffer allocate(int capacity) {
        return wrap(new int[checkCapacity(capacity)]);
    }

    public static IntBuffer wrap(int[] array) {
        return new IntBuffer(array, array.length);
    }

    public static IntBuffer wrap(int[] array, int start, int length) {
        IntBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public IntBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public IntBuffer slice(int index, int length) {
        return (IntBuffer) part(index, length);
    }

    @Override
    public IntBuffer duplicate() {
        return (IntBuffer) twin(false);
    }

    public IntBuffer asReadOnlyBuffer() {
        return (IntBuffer) twin(true);
    }

    public int get() {
        return (int) load(nextGet(1));
    }

    public int get(int index) {
        return (int) load(checkGet(index, 1));
    }

    public IntBuffer get(int[] target) {
        return get(target, 0, target.length);
    }

    public IntBuffer get(int[] target, int start, int length) {
        drainTo(wrap(target, start, length));
        return this;
    }

    public IntBuffer put(int value) {
        store(nextPut(1), value);
        return this;
    }

    public IntBuffer put(int index, int value) {
        store(checkPut(index, 1), value);
        return this;
    }

    public IntBuffer put(int[] source) {
        return put(source, 0, source.length);
    }

    public IntBuffer put(int[] source, int start, int length) {
        fillFrom(wrap(source, start, length));
        return this;
    }

    public IntBuffer put(IntBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public int[] array() {
        return (int[]) accessibleArray();
    }

    public IntBuffer get(int index, int[] target) {
        return get(index, target, 0, target.length);
    }

    public IntBuffer get(int index, int[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public IntBuffer put(int index, int[] source) {
        return put(index, source, 0, source.length);
    }

    public IntBuffer put(int index, int[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public int mismatch(IntBuffer other) {
        return firstDifference(other);
    }

    public IntBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(IntBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public IntBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public IntBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public IntBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public IntBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public IntBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public IntBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public IntBuffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    long element(int index) {
        return ((int[]) storage)[index];
    }

    @Override
    void setElement(int index, long bits) {
        ((int[]) storage)[index] = (int) bits;
    }
}
