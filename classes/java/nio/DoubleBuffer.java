package java.nio;

public final class DoubleBuffer extends Buffer implements Comparable<DoubleBuffer> {
    DoubleBuffer(Object storage, int capacity) {
        super(storage, capacity, 3);
    }

    public static DoubleBuffer allocate(int capacity) {
        return wrap(new double[checkCapacity(capacity)]);
    }

    public static DoubleBuffer wrap(double[] array) {
        return new DoubleBuffer(array, array.length);
    }

    public static DoubleBuffer wrap(double[] array, int start, int length) {
        DoubleBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public DoubleBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public DoubleBuffer slice(int index, int length) {
        return (DoubleBuffer) part(index, length);
    }

    @Override
    public DoubleBuffer duplicate() {
        return (DoubleBuffer) twin(false);
    }

    public DoubleBuffer asReadOnlyBuffer() {
        return (DoubleBuffer) twin(true);
    }

    public double get() {
        return Double.longBitsToDouble(load(nextGet(1)));
    }

    public double get(int index) {
        return Double.longBitsToDouble(load(checkGet(index, 1)));
    }

    public DoubleBuffer get(double[] target) {
        return get(target, 0, target.length);
    }

    public DoubleBuffer get(double[] target, int start, int length) {
        drainTo(wrap(target, start, length));
        return this;
    }

    public DoubleBuffer put(double value) {
        store(nextPut(1), Double.doubleToRawLongBits(value));
        return this;
    }

    public DoubleBuffer put(int index, double value) {
        store(checkPut(index, 1), Double.doubleToRawLongBits(value));
        return this;
    }

    public DoubleBuffer put(double[] source) {
        return put(source, 0, source.length);
    }

    public DoubleBuffer put(double[] source, int start, int length) {
        fillFrom(wrap(source, start, length));
        return this;
    }

    public DoubleBuffer put(DoubleBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public double[] array() {
        return (double[]) accessibleArray();
    }

    public DoubleBuffer get(int index, double[] target) {
        return get(index, target, 0, target.length);
    }

    public DoubleBuffer get(int index, double[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public DoubleBuffer put(int index, double[] source) {
        return put(index, source, 0, source.length);
    }

    public DoubleBuffer put(int index, double[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public int mismatch(DoubleBuffer other) {
        return firstDifference(other);
    }

    public DoubleBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(DoubleBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public DoubleBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public DoubleBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public DoubleBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public DoubleBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public DoubleBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public DoubleBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public DoubleBuffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    int compareElements(long left, long right) {
        double a = Double.longBitsToDouble(left);
        double b = Double.longBitsToDouble(right);
        return a == b ? 0 : Double.compare(a, b);
    }

    @Override
    int hashElement(long bits) {
        return (int) Double.longBitsToDouble(bits);
    }

    @Override
    long element(int index) {
        return Double.doubleToRawLongBits(((double[]) storage)[index]);
    }

    @Override
    void setElement(int index, long bits) {
        ((double[]) storage)[index] = Double.longBitsToDouble(bits);
    }
}
