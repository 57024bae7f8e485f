package java.nio;

/** A direct buffer lies in the heap like any other. */
public final class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;

    private ByteBuffer(byte[] bytes, int capacity) {
        super(bytes, capacity, 0);
        this.bytes = bytes;
        littleEndian = false;
    }

    public static ByteBuffer allocateDirect(int capacity) {
        ByteBuffer buffer = allocate(capacity);
        buffer.direct = true;
        return buffer;
    }

    public static ByteBuffer allocate(int capacity) {
        return wrap(new byte[checkCapacity(capacity)]);
    }

    public static ByteBuffer wrap(byte[] array) {
        return new ByteBuffer(array, array.length);
    }

    public static ByteBuffer wrap(byte[] array, int start, int length) {
        ByteBuffer buffer = wrap(array);
        buffer.select(start, length);
        return buffer;
    }

    @Override
    public ByteBuffer slice() {
        return slice(position(), remaining());
    }

    @Override
    public ByteBuffer slice(int index, int length) {
        return (ByteBuffer) part(index, length);
    }

    @Override
    public ByteBuffer duplicate() {
        return (ByteBuffer) twin(false);
    }

    public ByteBuffer asReadOnlyBuffer() {
        return (ByteBuffer) twin(true);
    }

    public byte get() {
        return bytes[offset + nextGet(1)];
    }

    public byte get(int index) {
        return bytes[offset + checkGet(index, 1)];
    }

    public ByteBuffer get(byte[] target) {
        return get(target, 0, target.length);
    }

    public ByteBuffer get(byte[] target, int start, int length) {
        checkBulk(start, length, target.length);
        System.arraycopy(bytes, offset + nextGet(length), target, start, length);
        return this;
    }

    public ByteBuffer put(byte value) {
        bytes[offset + nextPut(1)] = value;
        return this;
    }

    public ByteBuffer put(int index, byte value) {
        bytes[offset + checkPut(index, 1)] = value;
        return this;
    }

    public ByteBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public ByteBuffer put(byte[] source, int start, int length) {
        checkBulk(start, length, source.length);
        System.arraycopy(source, start, bytes, offset + nextPut(length), length);
        return this;
    }

    public ByteBuffer put(ByteBuffer source) {
        fillFrom(source);
        return this;
    }

    @Override
    public byte[] array() {
        return (byte[]) accessibleArray();
    }

    public ByteBuffer compact() {
        moveToFront();
        return this;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    @Override
    public int compareTo(ByteBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public ByteBuffer position(int index) {
        super.position(index);
        return this;
    }

    @Override
    public ByteBuffer limit(int index) {
        super.limit(index);
        return this;
    }

    @Override
    public ByteBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public ByteBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public ByteBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public ByteBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public ByteBuffer rewind() {
        super.rewind();
        return this;
    }

    public ByteBuffer get(int index, byte[] target) {
        return get(index, target, 0, target.length);
    }

    public ByteBuffer get(int index, byte[] target, int start, int length) {
        slice(index, length).get(target, start, length);
        return this;
    }

    public ByteBuffer put(int index, byte[] source) {
        return put(index, source, 0, source.length);
    }

    public ByteBuffer put(int index, byte[] source, int start, int length) {
        slice(index, length).put(source, start, length);
        return this;
    }

    public ByteBuffer put(int index, ByteBuffer source, int start, int length) {
        slice(index, length).put(source.slice(start, length));
        return this;
    }

    public int mismatch(ByteBuffer other) {
        return firstDifference(other);
    }

    public ByteBuffer order(ByteOrder order) {
        littleEndian = order != ByteOrder.BIG_ENDIAN;
        return this;
    }

    public short getShort() {
        return (short) readNext(2);
    }

    public short getShort(int index) {
        return (short) readAt(index, 2);
    }

    public ByteBuffer putShort(short value) {
        return write(nextPut(2), 2, value);
    }

    public ByteBuffer putShort(int index, short value) {
        return write(checkPut(index, 2), 2, value);
    }

    public ShortBuffer asShortBuffer() {
        return (ShortBuffer) view(new ShortBuffer(bytes, remaining() >> 1));
    }

    public int getInt() {
        return (int) readNext(4);
    }

    public int getInt(int index) {
        return (int) readAt(index, 4);
    }

    public ByteBuffer putInt(int value) {
        return write(nextPut(4), 4, value);
    }

    public ByteBuffer putInt(int index, int value) {
        return write(checkPut(index, 4), 4, value);
    }

    public IntBuffer asIntBuffer() {
        return (IntBuffer) view(new IntBuffer(bytes, remaining() >> 2));
    }

    public long getLong() {
        return readNext(8);
    }

    public long getLong(int index) {
        return readAt(index, 8);
    }

    public ByteBuffer putLong(long value) {
        return write(nextPut(8), 8, value);
    }

    public ByteBuffer putLong(int index, long value) {
        return write(checkPut(index, 8), 8, value);
    }

    public LongBuffer asLongBuffer() {
        return (LongBuffer) view(new LongBuffer(bytes, remaining() >> 3));
    }

    public float getFloat() {
        return Float.intBitsToFloat((int) readNext(4));
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat((int) readAt(index, 4));
    }

    public ByteBuffer putFloat(float value) {
        return write(nextPut(4), 4, Float.floatToRawIntBits(value));
    }

    public ByteBuffer putFloat(int index, float value) {
        return write(checkPut(index, 4), 4, Float.floatToRawIntBits(value));
    }

    public FloatBuffer asFloatBuffer() {
        return (FloatBuffer) view(new FloatBuffer(bytes, remaining() >> 2));
    }

    public double getDouble() {
        return Double.longBitsToDouble(readNext(8));
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(readAt(index, 8));
    }

    public ByteBuffer putDouble(double value) {
        return write(nextPut(8), 8, Double.doubleToRawLongBits(value));
    }

    public ByteBuffer putDouble(int index, double value) {
        return write(checkPut(index, 8), 8, Double.doubleToRawLongBits(value));
    }

    public DoubleBuffer asDoubleBuffer() {
        return (DoubleBuffer) view(new DoubleBuffer(bytes, remaining() >> 3));
    }

    public char getChar() {
        return (char) readNext(2);
    }

    public char getChar(int index) {
        return (char) readAt(index, 2);
    }

    public ByteBuffer putChar(char value) {
        return write(nextPut(2), 2, value);
    }

    public ByteBuffer putChar(int index, char value) {
        return write(checkPut(index, 2), 2, value);
    }

    public CharBuffer asCharBuffer() {
        return (CharBuffer) view(new CharBuffer(bytes, remaining() >> 1));
    }

    private long readNext(int size) {
        return readBytes(offset + nextGet(size), size);
    }

    private long readAt(int index, int size) {
        return readBytes(offset + checkGet(index, size), size);
    }

    private ByteBuffer write(int index, int size, long bits) {
        writeBytes(offset + index, size, bits);
        return this;
    }

    private Buffer view(Buffer view) {
        view.offset = offset + position();
        view.littleEndian = littleEndian;
        view.readOnly = readOnly;
        view.direct = direct;
        return view;
    }

    @Override
    long element(int index) {
        return bytes[index];
    }

    @Override
    void setElement(int index, long bits) {
        bytes[index] = (byte) bits;
    }
}
