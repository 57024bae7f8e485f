// test: boards mps2-an385 mps2-an386 mps2-an500 microbit

/** Every float and double instruction, bit for bit, on edge values and on seeded random ones. */
public class Floats {
    static final float[] FLOATS = {
        0f, -0f, 1f, -1f, 2f, 0.1f, -0.5f, 1.5f, 2.5f, 3f, -7.75f, 16777216f, 16777215f, 2147483520f, 2147483648f,
        -2147483648f, -2147483904f, 9.223372E18f, -9.223373E18f, 1e-20f, 1e30f, Float.MIN_VALUE, -3 * Float.MIN_VALUE,
        Float.MIN_NORMAL, Float.MAX_VALUE, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NaN,
    };
    static final double[] DOUBLES = {
        0d, -0d, 1d, -1d, 2d, 0.1, -0.5, 2.5, 3d, -7.75, 1 + 0x1p-24, 1 + 0x1p-24 + 0x1p-52, 0x1p-150, 0x1.8p-149,
        2147483647.5, 2147483648d, -2147483648.9, -2147483649d, 4294967296.5, 0x1p53, 0x1p63, -0x1p63,
        0x1.fffffffffffffp62, 0x1.ffffffp127, 1e-200, 1e300, Double.MIN_VALUE, -3 * Double.MIN_VALUE,
        Double.MIN_NORMAL, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN,
    };
    static final long[] WHOLE = {
        0, 1, -1, 16777217, 16777219, -16777217, Integer.MAX_VALUE, Integer.MIN_VALUE, (1L << 53) + 1, (1L << 53) + 3,
        (1L << 60) + (1L << 36) + 1, -(1L << 60) - (1L << 36), Long.MAX_VALUE, Long.MIN_VALUE,
    };
    static final String[] OPERATORS = {"+", "-", "*", "/", "%", "compare", "product and sum"};

    static long digest;
    static long seed = 88172645463325252L;

    static long random() {
        seed ^= seed << 13;
        seed ^= seed >>> 7;
        return seed ^= seed << 17;
    }

    static void mix(long value) {
        digest = (digest ^ value) * 0x100000001B3L + (digest >>> 29);
    }

    static void mix(float value) {
        mix(Float.floatToIntBits(value));
    }

    static void mix(double value) {
        mix(Double.doubleToLongBits(value));
    }

    static void report(String type, String what) {
        System.out.println(type + " " + what + " " + Long.toHexString(digest));
        digest = 0;
    }

    static float apply(float a, float b, int operator) {
        return switch (operator) {
            case 0 -> a + b;
            case 1 -> a - b;
            case 2 -> a * b;
            case 3 -> a / b;
            case 4 -> a % b;
            case 5 -> (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0) | (a > b ? 16 : 0)
                    | (a >= b ? 32 : 0) | (!(a < b) ? 64 : 0) | (!(a >= b) ? 128 : 0) | (a > 0 ? 256 : 0);
            default -> a * b + -a;
        };
    }

    static double apply(double a, double b, int operator) {
        return switch (operator) {
            case 0 -> a + b;
            case 1 -> a - b;
            case 2 -> a * b;
            case 3 -> a / b;
            case 4 -> a % b;
            case 5 -> (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0) | (a > b ? 16 : 0)
                    | (a >= b ? 32 : 0) | (!(a < b) ? 64 : 0) | (!(a >= b) ? 128 : 0) | (a > 0 ? 256 : 0);
            default -> a * b + -a;
        };
    }

    static void convert(float value) {
        mix((int) value); mix((long) value); mix((double) value); mix((byte) value); mix((char) value); mix(-value);
    }

    static void convert(double value) {
        mix((int) value); mix((long) value); mix((float) value); mix((short) value); mix(-value);
    }

    static void convert(long value) {
        mix((float) value); mix((double) value); mix((float) (int) value); mix((double) (int) value);
    }

    /** A power of two less a number 2^-20 to 2^-55 times its size: the sum loses its leading bit and must round. */
    static void subtractFromPowersOfTwo() {
        for (int gap = 20; gap <= 55; gap++) {
            for (int i = 0; i < 24; i++) {
                double small = Double.longBitsToDouble((1023L - gap) << 52 | random() >>> 12);
                mix(1 - small); mix(small - 1); mix(-1 + small);
            }
        }
    }

    /** These use the short forms of load and store for the first four slots. */
    static float firstSlots(float a, float b, float c, float d) {
        a += d; b -= a; c *= b; d /= c;
        return a + b + c + d;
    }

    static double evenSlots(double a, double b) {
        a *= b; b -= a;
        return a / b;
    }

    static double oddSlots(int scale, double a, double b) {
        a *= b; b -= a;
        return a / b * scale;
    }

    public static void main(String[] arguments) {
        for (int operator = 0; operator < OPERATORS.length; operator++) {
            for (float a : FLOATS) {
                for (float b : FLOATS) {
                    mix(apply(a, b, operator));
                }
            }
            for (int i = 0; i < 300; i++) {
                mix(apply(Float.intBitsToFloat((int) random()), Float.intBitsToFloat((int) random()), operator));
            }
            report("float", OPERATORS[operator]);
            for (double a : DOUBLES) {
                for (double b : DOUBLES) {
                    mix(apply(a, b, operator));
                }
            }
            for (int i = 0; i < 300; i++) {
                long bits = random();
                mix(apply(Double.longBitsToDouble(bits), Double.longBitsToDouble(bits ^ random() >>> 6), operator));
            }
            report("double", OPERATORS[operator]);
        }
        for (float value : FLOATS) convert(value);
        report("float", "converted");
        for (double value : DOUBLES) convert(value);
        report("double", "converted");
        for (long value : WHOLE) convert(value);
        for (int i = 0; i < 300; i++) convert(random() >> i);
        report("whole", "converted");
        subtractFromPowersOfTwo();
        report("double", "from powers of two");
        mix(firstSlots(1, 2, 3.5f, 4)); mix(evenSlots(1.25, 7)); mix(oddSlots(3, 0.3, 9));
        report("both", "in the first slots");
    }
}
