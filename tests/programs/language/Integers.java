// test: boards lm3s6965evb microbit@8k

/** Every int and long instruction on edge values, with operands in variables and as constants. */
public class Integers {
    static final int[] INTS = {
        0, 1, -1, 2, -2, 3, 7, -7, 31, 32, 33, 63, 64, 127, 128, -128, -129, 255, 256, 32766, 32767, 32768, -32768,
        -32769, 65535, 65536, 0x12345678, -0x12345678, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE + 1,
    };
    static final long[] LONGS = {
        0, 1, -1, 2, -3, 10, 31, 32, 33, 63, 64, 127, -128, 0x7FFFFFFFL, 0x80000000L, -0x80000000L, 0xFFFFFFFFL,
        0x100000000L, -0x100000000L, 0x100000001L, 0x123456789ABCDEFL, -0x123456789ABCDEFL, Long.MAX_VALUE,
        Long.MIN_VALUE, Long.MIN_VALUE + 1,
    };
    static final String[] OPERATORS = {"+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^", "compare"};

    static int digest;

    static void mix(int value) {
        digest = (digest ^ value) * 0x01000193 + (digest >>> 15);
    }

    static void mix(long value) {
        mix((int) value);
        mix((int) (value >>> 32));
    }

    static void mix(boolean value) {
        mix(value ? 1 : 2);
    }

    static void report(String type, String what) {
        System.out.println(type + " " + what + " " + Integer.toHexString(digest));
        digest = 0;
    }

    static int apply(int operator, int a, int b) {
        return switch (operator) {
            case 0 -> a + b;
            case 1 -> a - b;
            case 2 -> a * b;
            case 3 -> b == 0 ? 0 : a / b;
            case 4 -> b == 0 ? 0 : a % b;
            case 5 -> a << b;
            case 6 -> a >> b;
            case 7 -> a >>> b;
            case 8 -> a & b;
            case 9 -> a | b;
            case 10 -> a ^ b;
            default -> (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0) | (a > b ? 16 : 0)
                    | (a >= b ? 32 : 0);
        };
    }

    static long apply(int operator, long a, long b) {
        return switch (operator) {
            case 0 -> a + b;
            case 1 -> a - b;
            case 2 -> a * b;
            case 3 -> b == 0 ? 0 : a / b;
            case 4 -> b == 0 ? 0 : a % b;
            case 5 -> a << b;
            case 6 -> a >> b;
            case 7 -> a >>> b;
            case 8 -> a & b;
            case 9 -> a | b;
            case 10 -> a ^ b;
            default -> (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0) | (a > b ? 16 : 0)
                    | (a >= b ? 32 : 0);
        };
    }

    static void addConstants(int a) {
        mix(a + 0); mix(a + 1); mix(a + 127); mix(a + 128); mix(a - 128); mix(a - 129); mix(a + 4095); mix(a + 4096);
        mix(a - Integer.MIN_VALUE); mix(a + 0x00FF00FF); mix(5 - a); mix(0 - a); mix(300 + a); mix(-a); mix(~a);
        mix(a * 0); mix(a * 1); mix(a * -1); mix(a * 2); mix(a * 3); mix(a * 31); mix(a * 65536); mix(-77777 * a);
    }

    static void divideByConstants(int a) {
        mix(a / 1); mix(a / -1); mix(a / 2); mix(a / -2); mix(a / 3); mix(a / 7); mix(a / 10); mix(a / 256);
        mix(a / -1000); mix(a / 0x40000000); mix(a / Integer.MIN_VALUE); mix(a / Integer.MAX_VALUE);
        mix(a % 1); mix(a % -1); mix(a % 2); mix(a % -2); mix(a % 3); mix(a % 10); mix(a % 4096); mix(a % 65521);
        mix(a % Integer.MIN_VALUE);
        mix(1000 / (a | 1)); mix(Integer.MIN_VALUE / (a | 1)); mix(Integer.MIN_VALUE % (a | 1));
    }

    static void maskWithConstants(int a) {
        mix(a << 0); mix(a << 1); mix(a << 31); mix(a << 32); mix(a << 33); mix(a << -1); mix(1 << a);
        mix(a >> 0); mix(a >> 1); mix(a >> 31); mix(a >> 32); mix(a >> -3); mix(-256 >> a);
        mix(a >>> 0); mix(a >>> 1); mix(a >>> 31); mix(a >>> 32); mix(a >>> -3); mix(-256 >>> a);
        mix(a & 0); mix(a & 1); mix(a & 0xFF); mix(a & 0xFFFF); mix(a & ~0xFF); mix(a & 0x7FFFFFFF); mix(0x1234 & a);
        mix(a | 0); mix(a | -1); mix(a | 0x80000000); mix(a | ~0xF0); mix(0x12345 | a);
        mix(a ^ 0); mix(a ^ 0xEDB88320); mix(0xAB00AB00 ^ a);
        mix(Integer.rotateLeft(a, 0)); mix(Integer.rotateLeft(a, 5)); mix(Integer.rotateRight(a, 37));
        mix(Integer.rotateLeft(0x80000001, a)); mix(Integer.rotateRight(0x80000001, a));
        mix(Math.min(a, 3)); mix(Math.max(-200, a));
    }

    static void compareWithConstants(int a) {
        mix(a == 0); mix(a != 0); mix(a < 0); mix(a <= 0); mix(a > 0); mix(a >= 0);
        mix(0 == a); mix(0 != a); mix(0 < a); mix(0 <= a); mix(0 > a); mix(0 >= a);
        mix(a == -1); mix(a > -1); mix(a <= -1); mix(a < 256); mix(a > 255); mix(-129 >= a);
        mix(a > 32766); mix(a > 32767); mix(a <= 32767); mix(a >= 32768); mix(32767 < a); mix(32766 >= a);
        mix(a < -32768); mix(a <= -32768); mix(a > -32769); mix(a == 65536);
        mix(a > Integer.MAX_VALUE); mix(a >= Integer.MAX_VALUE); mix(a < Integer.MIN_VALUE);
        mix(a <= Integer.MIN_VALUE);
    }

    static void narrowAndStep(int a) {
        mix((byte) a); mix((char) a); mix((short) a); mix((long) a); mix((char) (byte) a); mix((short) (char) a);
        int b = a;
        mix(b++); mix(++b); mix(b--); mix(--b); mix(b += 127); mix(b += 128); mix(b -= 129); mix(b += 32767);
        mix(b -= 32768); mix(b += 32768); mix(b + b++ + b); mix(b - (b = 5) * b); mix(b++ * b++ + b--);
        b = b++;
        mix(b); mix(a * b + a); mix(a + a * b); mix(a * a + b * b); mix(7 + a * b); mix((b = a * b) + b);
        byte small = (byte) a;
        char letter = (char) a;
        small >>>= 2;
        letter -= 70;
        mix(small++); mix(small); mix(letter--); mix(letter);
    }

    static void withConstants(long a) {
        mix(a + 1); mix(a - 1); mix(a + 0xFFFFFFFFL); mix(1L - a); mix(-a); mix(~a); mix(a * 10); mix(a * -0x100000001L);
        mix(a / 1); mix(a / -1); mix(a / 10); mix(a / 4096); mix(a / 0x100000000L); mix(a % -1); mix(a % 1000000007);
        mix(a << 0); mix(a << 1); mix(a << 31); mix(a << 32); mix(a << 33); mix(a << 63); mix(a << 64);
        mix(a >> 0); mix(a >> 1); mix(a >> 31); mix(a >> 32); mix(a >> 33); mix(a >> 63); mix(a >> -1);
        mix(a >>> 0); mix(a >>> 1); mix(a >>> 31); mix(a >>> 32); mix(a >>> 33); mix(a >>> 63); mix(a >>> 65);
        mix(a & 0xFFFFFFFFL); mix(a | 0x100000000L); mix(a ^ -128); mix(1L << a); mix(3 << a);
        mix(a == 0); mix(a != 1); mix(a < 0); mix(a <= -1); mix(a > 0xFFFFFFFFL); mix(0x80000000L >= a);
        mix((int) a); mix((byte) a); mix((long) (int) a); mix((int) (a >> 32) + (int) a);
        long b = a;
        mix(b++); mix(--b); mix(b + (b = 3) + b); mix((int) b + (int) (b = a)); mix(b = (int) b);
    }

    static void divideByZero(int zero) {
        for (int form = 0; form < 4; form++) {
            try {
                System.out.println(form == 0 ? 1 / zero : form == 1 ? form % zero : form == 2 ? 1L / zero : 1L % zero);
            } catch (ArithmeticException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    public static void main(String[] arguments) {
        for (int operator = 0; operator < OPERATORS.length; operator++) {
            for (int a : INTS) {
                for (int b : INTS) {
                    mix(apply(operator, a, b));
                }
            }
            report("int", OPERATORS[operator]);
            for (long a : LONGS) {
                for (long b : LONGS) {
                    mix(apply(operator, a, b));
                }
            }
            report("long", OPERATORS[operator]);
        }
        for (int a : INTS) addConstants(a);
        report("int", "+ - * constants");
        for (int a : INTS) divideByConstants(a);
        report("int", "/ % constants");
        for (int a : INTS) maskWithConstants(a);
        report("int", "bits of constants");
        for (int a : INTS) compareWithConstants(a);
        report("int", "compared with constants");
        for (int a : INTS) narrowAndStep(a);
        report("int", "narrowed and stepped");
        for (long a : LONGS) withConstants(a);
        report("long", "with constants");
        divideByZero(arguments.length);
    }
}
