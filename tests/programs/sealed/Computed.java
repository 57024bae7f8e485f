import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Initializers that the linker runs, with the ends of every operation's range, and some that it must leave alone. */
public class Computed {
    static long mix(long hash, long value) {
        return (hash ^ value) * 0x9E3779B97F4A7C15L + (hash >>> 29);
    }

    static class Ints {
        static final long[] HASHES = new long[13];

        static {
            int[] values = {0, 1, -1, 7, -7, 31, 32, 33, 128, 40000, -70000, Integer.MIN_VALUE, Integer.MAX_VALUE};
            for (int i = 0; i < values.length; i++) {
                int a = values[i];
                long hash = 0;
                for (int result : new int[] {-a, (byte) a, (char) a, (short) a, a + 3, a - 1000, a * 77, a / 5, a % -5,
                    a << 3, a >> 30, a >>> 1, a & 0x1234, a | -256, a ^ 99, a < 7 ? 1 : 2, a == 32 ? 3 : 4, kind(a)}) {
                    hash = mix(hash, result);
                }
                for (int b : values) {
                    for (int result : new int[] {a + b, a - b, a * b, a * b + i, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b,
                        a << b, a >> b, a >>> b, a & b, a | b, a ^ b, Math.min(a, b), Math.max(a, b),
                        Integer.rotateLeft(a, b), Integer.rotateRight(a, b), a < b ? 1 : a != b ? 2 : 3}) {
                        hash = mix(hash, result);
                    }
                }
                HASHES[i] = hash;
            }
        }

        static int kind(int value) {
            return switch (value) {
                case -1 -> 5;
                case 40000 -> 6;
                default -> switch (value) {
                    case 31 -> 7;
                    case 32 -> 8;
                    case 33 -> 9;
                    default -> 10;
                };
            };
        }
    }

    static class Longs {
        static final long[] HASHES = new long[9];

        static {
            long[] values = {0, 1, -1, 63, 64, 1L << 32, (1L << 60) + (1L << 36) + 1, Long.MIN_VALUE, Long.MAX_VALUE};
            for (int i = 0; i < values.length; i++) {
                long a = values[i], hash = mix(mix(-a, (int) a), mix((long) (float) a, (long) (double) a));
                for (long b : values) {
                    for (long result : new long[] {a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a << b,
                        a >> b, a >>> b, a & b, a | b, a ^ b, Long.compare(a, b), a >= b ? 1 : 2}) {
                        hash = mix(hash, result);
                    }
                }
                HASHES[i] = hash;
            }
        }
    }

    static class Reals {
        static final float[] FLOATS = new float[48];
        static final double[] DOUBLES = new double[48];
        static final long[] WHOLE = new long[24];

        static {
            double[] values = {-0.0, 0.1, -2.5, 1e-42, 3e9, 1e30};
            int f = 0, d = 0, w = 0;
            for (double a : values) {
                float b = (float) a;
                for (float result : new float[] {-b, b + 0.3f, b - 1e8f, b * b, b / 3, 7 / b, w * 16777217, b < 1 ? 1 : 2}) {
                    FLOATS[f++] = result;
                }
                for (double result : new double[] {-a, a + 0.3, a - 1e17, a * a, a / 3, b, -w, a > -1 ? 1 : 2}) {
                    DOUBLES[d++] = result;
                }
                for (long result : new long[] {(int) a, (long) -a, (int) -b, (long) b}) {
                    WHOLE[w++] = result;
                }
            }
        }
    }

    static class Narrow {
        static final boolean[] FLAGS = new boolean[3];
        static final byte[] BYTES = new byte[3];
        static final char[] LETTERS = "a\u00e9\u20ac".toCharArray();
        static final short[] SHORTS;
        static final int SUM;

        static {
            short[] shorts = new short[2];
            Arrays.fill(shorts, (short) -2);
            SHORTS = Arrays.copyOf(shorts.clone(), 3);
            int[][] grid = new int[2][3];
            for (int i = 0; i < 3; i++) {
                FLAGS[i] = i != 1;
                BYTES[i] = (byte) LETTERS[i];
                grid[1][i] = BYTES[i] + SHORTS[i] + "x\u20acz".charAt(i);
            }
            System.arraycopy(grid[1], 1, grid[0], 0, 2);
            SUM = grid[0][0] + grid[0][1] + grid[1][0] + "x\u20acz".length();
        }
    }

    enum Step {
        HALF(3), WHOLE(8) {
            @Override
            int weigh(int size) {
                return -size;
            }
        };

        final int weight;

        Step(int size) {
            weight = weigh(size);
        }

        int weigh(int size) {
            return size / 2;
        }
    }

    static class Counting {
        static final List<String> NAMES = new ArrayList<>();
        static int next = 1;

        static {
            NAMES.add("first");
        }
    }

    static class CountingMore extends Counting {
        static int take() {
            return next++;
        }
    }

    static class Scribbled {
        static final int[] SQUARES = new int[4];

        static {
            for (int i = 0; i < SQUARES.length; i++) {
                SQUARES[i] = i * i;
            }
        }
    }

    enum Spelled {
        YES("yes");

        final char[] letters;

        Spelled(String word) {
            letters = word.toCharArray();
        }
    }

    static int zero() {
        return 0;
    }

    static class Divides {
        static int value = 1 / zero();
    }

    static class Overruns {
        static int value = new int[] {1}[zero() - 1];
    }

    static class Negative {
        static int value = new int[zero()][zero() - 1].length;
    }

    static class Miscast {
        static Object value = (String) (Object) new int[0];
    }

    static class NotANumber {
        static double value = zero() / 0.0;
    }

    static class Spins {
        static int value;

        static {
            for (int i = 0; i < 100_000; i++) {
                value += i;
            }
        }
    }

    static int shared;

    static class Reads {
        static final int VALUE = shared;
    }

    static class Writes {
        static final int VALUE = shared = 9;
    }

    static class Large {
        static final int[] ZEROS = new int[1100];
    }

    static void attempt(Supplier<Object> action) {
        try {
            System.out.println(action.get());
        } catch (ExceptionInInitializerError e) {
            System.out.println(e.getCause().getClass().getName());
        }
    }

    public static void main(String[] args) {
        for (long hash : Ints.HASHES) {
            System.out.println(hash);
        }
        for (long hash : Longs.HASHES) {
            System.out.println(hash);
        }
        for (int i = 0; i < 48; i++) {
            System.out.println(Float.floatToRawIntBits(Reals.FLOATS[i]) + " " + Double.doubleToRawLongBits(Reals.DOUBLES[i])
                    + " " + Reals.WHOLE[i / 2]);
        }
        for (int i = 0; i < 3; i++) {
            System.out.println(Narrow.FLAGS[i] + " " + Narrow.BYTES[i] + " " + (int) Narrow.LETTERS[i] + " " + Narrow.SHORTS[i]);
        }
        System.out.println(Narrow.SUM + " " + Step.HALF.weight + " " + Step.WHOLE.weight);
        Counting.NAMES.add("second");
        Scribbled.SQUARES[1] += CountingMore.take() + CountingMore.take();
        Spelled.YES.letters[0]--;
        System.out.println(Counting.NAMES + " " + Scribbled.SQUARES[1] + " " + Scribbled.SQUARES[3] + " " + Spelled.YES.letters[0]);
        attempt(() -> Divides.value);
        attempt(() -> Overruns.value);
        attempt(() -> Negative.value);
        attempt(() -> Miscast.value);
        shared = 5;
        System.out.println(Reads.VALUE + " " + shared + " " + Writes.VALUE + " " + shared);
        System.out.println(Spins.value + " " + ++Large.ZEROS[1099] + " " + NotANumber.value);
    }
}
