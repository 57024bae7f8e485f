import java.util.Arrays;

/** Gives the random programs their arguments, and hashes what they compute. -Dtrace=true prints each value too. */
final class Trace {
    interface Traced {
        void trace();
    }

    private static final boolean PRINTS = Boolean.getBoolean("trace");
    private static final int[] EDGES = {
        Integer.MIN_VALUE, Integer.MIN_VALUE + 1, Integer.MAX_VALUE, Integer.MAX_VALUE - 1, -1, 127, -128, 255, 32767,
        -32768, 65535, 65536,
    };
    private static final double[] REAL_EDGES = {
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0, 0x1p31, -0x1p63, 0x1p-149, 0x1p-1074,
    };
    private static final String[] TEXTS = {"x", "firmware", "d\u00e9j\u00e0 vu", "\u4e16\u754c!"};

    private static int state;
    private static int hash;
    private static int exceptions;

    private Trace() {}

    static void begin(int seed) {
        state = seed * 0x9E3779B9 | 1;
        hash = 0;
        exceptions = 0;
    }

    static void end(String program) {
        System.out.println(program + " " + hash + " " + exceptions);
    }

    static void add(int value) {
        if (PRINTS) {
            System.out.println(value + " at " + Arrays.toString(new Throwable().getStackTrace()));
        }
        hash = (hash ^ hash >>> 15) * 0x2C1B3C6D + value + 1;
    }

    static void add(long value) {
        add((int) (value >> 32));
        add((int) value);
    }

    static void add(float value) {
        add(Float.floatToIntBits(value));
    }

    static void add(double value) {
        add(Double.doubleToLongBits(value));
    }

    static void add(boolean value) {
        add(value ? 1 : 0);
    }

    static void add(Object value) {
        if (value instanceof Traced traced) {
            traced.trace();
        } else if (value instanceof Object[] elements) {
            for (Object element : elements) {
                add(element);
            }
        } else if (value instanceof int[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof long[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof float[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof double[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof boolean[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof byte[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof short[] elements) {
            add(Arrays.hashCode(elements));
        } else if (value instanceof char[] elements) {
            add(Arrays.hashCode(elements));
        } else {
            add(value == null ? 0 : value.hashCode());
        }
    }

    /** The library's own frames and messages, and those of a failed cast, may differ from OpenJDK's. */
    static void caught(RuntimeException exception) {
        exceptions++;
        add(exception.getClass().getName());
        if (exception instanceof ArrayIndexOutOfBoundsException || exception instanceof NegativeArraySizeException) {
            add(exception.getMessage());
        }
        for (StackTraceElement frame : exception.getStackTrace()) {
            if (frame.getClassName().startsWith("Program")) {
                add(frame.getMethodName().hashCode() + frame.getLineNumber());
            }
        }
    }

    private static int nextBits() {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return state;
    }

    private static int below(int bound) {
        return (nextBits() >>> 4) % bound;
    }

    static int nextInt() {
        int kind = below(4);
        return kind == 0 ? EDGES[below(EDGES.length)] : kind == 1 ? nextBits() >> below(32) : below(16) - 3;
    }

    static long nextLong() {
        return below(3) == 0 ? nextInt() : ((long) nextInt() << 32) + (below(2) == 0 ? nextInt() : nextBits());
    }

    static double nextDouble() {
        return below(8) == 0 ? REAL_EDGES[below(REAL_EDGES.length)] : nextInt() / (below(7) + 1.0);
    }

    static boolean nextBoolean() {
        return below(2) == 0;
    }

    static String nextString() {
        return below(40) == 0 ? null : TEXTS[below(TEXTS.length)];
    }

    private static int nextLength() {
        return below(40) == 0 ? 0 : below(16) + 1;
    }

    static float nextFloat() {
        return (float) nextDouble();
    }

    static byte nextByte() {
        return (byte) nextInt();
    }

    static short nextShort() {
        return (short) nextInt();
    }

    static char nextChar() {
        return (char) nextInt();
    }

    static int[] nextInts() {
        int[] values = new int[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextInt();
        }
        return values;
    }

    static long[] nextLongs() {
        long[] values = new long[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextLong();
        }
        return values;
    }

    static float[] nextFloats() {
        float[] values = new float[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextFloat();
        }
        return values;
    }

    static double[] nextDoubles() {
        double[] values = new double[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextDouble();
        }
        return values;
    }

    static boolean[] nextBooleans() {
        boolean[] values = new boolean[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextBoolean();
        }
        return values;
    }

    static byte[] nextBytes() {
        byte[] values = new byte[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextByte();
        }
        return values;
    }

    static short[] nextShorts() {
        short[] values = new short[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextShort();
        }
        return values;
    }

    static char[] nextChars() {
        char[] values = new char[nextLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextChar();
        }
        return values;
    }
}
