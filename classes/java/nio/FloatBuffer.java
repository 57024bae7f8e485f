package java.nio;

public final class FloatBuffer extends Buffer implements Comparable<FloatBuffer> {
    FloatBuffer(Object storage, int capacity) {
        super(storage, capacity, 2);
    }

    public static FloatBuffer allocate(int capacity) {
        return wrap(new float[checkCapacity(capacity)]);
    }

    public static FloatBuffer wrap(float[] array) {
        return new FloatBuffer(array, array.length);
    }

    public static FloatBuffer wrap(float[] array, int start, int length) {
        FloatBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public FloatBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public FloatBuffer slice(int index, int length) {
        return (FloatBuffer) part(index, length);
    }

    @Override
    public FloatBuffer duplicate() {
        return (FloatBuffer) twin(false);
    }

    public FloatBuffer asReadOnlyBuffer() {
        return (FloatBuffer) twin(true);
    }

    public float get() {
        return Float.intBitsToFloat((int) load(nextGet(1)));
    }

    public float get(int index) {
        return Float.intBitsToFloat((int) load(checkGet(index, 1)));
    }

    public FloatBuffer get(float[] target) {
        return get(target, 0, target.length);
    }

    public FloatBuffer get(float[] target, int start, int length) {
        drainTo(wrap(target, start, length));
        return this;
    }

    public FloatBuffer put(float value) {
        store(nextPut(1), Float.floatToRawIntBits(value));
        return this;
    }

    public FloatBuffer put(int index, float value) {
        store(checkPut(index, 1), Float.floatToRawIntBits(value));
        return this;
    }

    public FloatBuffer put(float[] source) {
        return put(source, 0, source.length);
    }

    public FloatBuffer put(float[] source, int start, int length) {
        fillFrom(wrap(source, start, length));
        return this;
    }

    public FloatBuffer put(FloatBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public float[] array() {
        return (float[]) accessibleArray();
    }

    public FloatBuffer get(int index, float[] target) {
        return get(index, target, 0, target.length);
    }

    public FloatBuffer get(int index, float[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public FloatBuffer put(int index, float[] source) {
        return put(index, source, 0, source.length);
    }

    public FloatBuffer put(int index, float[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public int mismatch(FloatBuffer other) {
        return firstDifference(other);
    }

    public FloatBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(FloatBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public FloatBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public FloatBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public FloatBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public FloatBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public FloatBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public FloatBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public FloatBuffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    int compareElements(long left, long right) {
        float a = Float.intBitsToFloat((int) left);
        float b = Float.intBitsToFloat((int) right);
        return a == b ? 0 : Float.compare(a, b);
    }

    @Override
    int hashElement(long bits) {
        return (int) Float.intBitsToFloat((int) bits);
    }

    @Override
    long element(int index) {
        return Float.floatToRawIntBits(((float[]) storage)[index]);
    }

    @Override
    void setElement(int index, long bits) {
        ((float[]) storage)[index] = Float.intBitsToFloat((int) bits);
    }
}
