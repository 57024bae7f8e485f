// test: skip stress
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Random;

public class Buffers extends NamedChecks {
    static {
        showsMessages = false;
    }

    static Object operate(ByteBuffer buffer, int operation, int index, long value) {
        return switch (operation) {
            case 0 -> buffer.put((byte) value).putShort((short) value);
            case 1 -> buffer.putInt((int) value);
            case 2 -> buffer.putLong(index, value);
            case 3 -> buffer.get() + " " + (int) buffer.getChar();
            case 4 -> buffer.getInt(index) + " " + buffer.getLong();
            case 5 -> buffer.flip();
            case 6 -> buffer.compact();
            case 7 -> buffer.position(index).mark();
            case 8 -> buffer.limit(index);
            case 9 -> buffer.reset();
            case 10 -> buffer.clear().order(value < 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            case 11 -> buffer.slice().put(0, (byte) value).arrayOffset() + " " + buffer.duplicate().order();
            case 12 -> buffer.asIntBuffer().put(new int[] {(int) value, 7}).flip().slice(1, 1).get();
            case 13 -> buffer.asShortBuffer().hashCode() + " " + buffer.asLongBuffer().get(0);
            case 14 -> buffer.put(buffer.duplicate().position(0).limit(index / 4));
            case 15 -> buffer.compareTo(buffer.slice(0, index)) + " " + buffer.mismatch(buffer.duplicate().rewind());
            case 16 -> buffer.get(new byte[8], index / 4, 4);
            default -> buffer.asReadOnlyBuffer().put(index, (byte) 1);
        };
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        ByteBuffer buffer = ByteBuffer.allocate(24);
        for (int i = 0; i < 400; i++) {
            int operation = random.nextInt(18);
            show(operation + " " + buffer.hashCode(),
                    () -> operate(buffer, operation, random.nextInt(27) - 1, random.nextLong()));
        }
        CharBuffer text = CharBuffer.wrap("hello, world", 2, 9);
        show("text", () -> text + "|" + text.subSequence(1, 3) + text.charAt(2) + text.slice().get(1) + text.hasArray());
        show("read only", () -> text.put('x'));
        show("chars", () -> CharBuffer.allocate(9).append("ab").put("cdef", 1, 3).put(text.limit(4)).flip().toString());
        show("view", () -> ByteBuffer.wrap(new byte[] {0, 65, -1, 66}).asCharBuffer().compareTo(CharBuffer.wrap("AB")));
        show("floats", () -> FloatBuffer.wrap(new float[] {0f, Float.NaN}).equals(FloatBuffer.wrap(new float[] {-0f, Float.NaN})));
        show("doubles", () -> DoubleBuffer.allocate(3).put(2.5).put(-7).flip().hashCode());
        show("reals", () -> ByteBuffer.allocateDirect(12).putFloat(1.5f).putDouble(-2).flip().asFloatBuffer().get(1));
        show("names", () -> IntBuffer.allocate(2) + " " + ByteBuffer.allocateDirect(1).asReadOnlyBuffer());
        show("longs", () -> LongBuffer.wrap(new long[] {1, 2, 3}, 1, 2).compact().array());
        show("shorts", () -> ShortBuffer.allocate(-1));
        show("absolute", () -> IntBuffer.allocate(4).put(1, new int[] {7, 8}).mismatch(IntBuffer.wrap(new int[] {0, 7, 9})));
    }
}
