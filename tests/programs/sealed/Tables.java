// test: boards microbit:sealed

import java.util.Arrays;

/** Tables that may move to flash, and each way in which one may still be written. */
public class Tables {
    static final class Constant {
        private static final boolean[] FLAGS = {true, false, true};
        private static final byte[] BYTES = {-128, -1, 0, 1, 127};
        private static final char[] CHARS = {'a', '\u20ac', '\uffff'};
        private static final short[] SHORTS = {-32768, -1, 300};
        private static final int[] INTS = {-1, 0, 5, 100, 1000, 100000, Integer.MIN_VALUE};
        private static final long[] LONGS = {0, 1, -1, Long.MAX_VALUE};
        private static final float[] FLOATS = {0, 1, 2, -0.0f, Float.NaN, 1.5f};
        private static final double[] DOUBLES = {0, 1, -0.0, 1e300};
        private static final String[] NAMES = {"one", null, "\u20ac", ""};
        private static final int[] EMPTY = {};

        static void print() {
            long sum = EMPTY.length;
            for (boolean flag : FLAGS) {
                sum = sum * 31 + (flag ? 1 : 0);
            }
            for (byte value : BYTES) {
                sum = sum * 31 + value;
            }
            for (char value : CHARS) {
                sum = sum * 31 + value;
            }
            for (short value : SHORTS) {
                sum = sum * 31 + value;
            }
            for (long value : LONGS) {
                sum = sum * 31 + value;
            }
            for (float value : FLOATS) {
                sum = sum * 31 + Float.floatToIntBits(value);
            }
            for (double value : DOUBLES) {
                sum = sum * 31 + Double.doubleToLongBits(value);
            }
            System.out.println(sum + " " + NAMES[0] + NAMES[1] + NAMES[2] + (NAMES[0] == "one"));
            int[] copy = INTS.clone();
            copy[0] = 7;
            System.arraycopy(INTS, 2, copy, 1, 2);
            System.out.println(Arrays.toString(copy) + Arrays.toString(INTS));
            try {
                System.out.println(INTS[7]);
            } catch (ArrayIndexOutOfBoundsException expected) {
                System.out.println(expected.getMessage());
            }
        }
    }

    private static final int[] DIRECT = {1, 2};
    private static final int[] LOCAL = {1, 2};
    private static final int[] MERGED = {1, 2};
    private static final int[] PASSED = {1, 2};
    private static final int[] RETURNED = {1, 2};
    private static final int[] STORED = {1, 2};
    private static final int[] COPIED_INTO = {1, 2};
    private static final int[] IN_HANDLER = {1, 2};
    private static final int[] CAPTURED = {1, 2};
    private static final int[] BY_NESTMATE = {1, 2};
    private static final int[] IN_ARRAY = {1, 2};
    private static final int[] AS_OBJECT = {1, 2};
    private static final int[] FILLED_LATER = {1, 2};
    private static final int[] CHOSEN = Boolean.parseBoolean("true") ? new int[] {3, 4} : new int[] {5, 6};
    private static int[] holder;

    static {
        FILLED_LATER[1] = 9;
    }

    static final class Nestmate {
        static void write() {
            BY_NESTMATE[0] = 9;
        }
    }

    static final class Noisy {
        private static final int[] TABLE = {4};

        static {
            System.out.println("initialized at the first read");
        }
    }

    private static void write(long padding, int[] table) {
        table[0] = (int) padding;
    }

    private static int[] returned() {
        return RETURNED;
    }

    public static void main(String[] arguments) {
        Constant.print();
        DIRECT[0]++;
        int[] local = LOCAL;
        for (int i = 0; i < local.length; i++) {
            local[i] += 3;
        }
        (arguments.length == 0 ? MERGED : new int[1])[0] = 9;
        write(9, PASSED);
        returned()[0] = 9;
        holder = STORED;
        holder[0] = 9;
        System.arraycopy(new int[] {9}, 0, COPIED_INTO, 0, 1);
        int[] kept = IN_HANDLER;
        try {
            System.out.println(kept[2]);
        } catch (ArrayIndexOutOfBoundsException expected) {
            kept[0] = 9;
        }
        int[] captured = CAPTURED;
        Runnable writer = () -> captured[0] = 9;
        writer.run();
        Nestmate.write();
        int[][] outer = {IN_ARRAY};
        outer[0][0] = 9;
        Object object = AS_OBJECT;
        ((int[]) object)[0] = 9;
        System.out.println(DIRECT[0] + " " + LOCAL[1] + " " + MERGED[0] + PASSED[0] + RETURNED[0] + STORED[0]
                + COPIED_INTO[0] + IN_HANDLER[0] + CAPTURED[0] + BY_NESTMATE[0] + IN_ARRAY[0] + AS_OBJECT[0]
                + FILLED_LATER[1] + CHOSEN[0]);
        System.out.println("before");
        System.out.println(Noisy.TABLE[0]);
    }
}
