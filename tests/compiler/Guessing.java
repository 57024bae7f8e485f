/** What the compiler on the chip guessed turns out wrong, once and then so often that it compiles anew. */
public class Guessing {
    static final int WARM = 400;

    interface Sized {
        int size();
    }

    abstract static class Shape implements Sized {
        int scale = 2;
    }

    static class Square extends Shape {
        public int size() {
            return 4 * scale;
        }
    }

    static class Circle extends Shape {
        public int size() {
            return 3 + scale;
        }
    }

    static class Plain {
        int value = 5;

        int getValue() {
            return value;
        }
    }

    /** It overrides nothing, so only being a subclass refutes what was assumed. */
    public static class Fancy extends Plain {}

    static int asInterface(Object object) {
        Sized sized = (Sized) object;
        return sized == null ? -1 : sized.size();
    }

    static int asAbstract(Object[] objects) {
        return ((Shape) objects[0]).size();
    }

    static int dispatched(Shape shape) {
        return shape.size() + (shape instanceof Sized ? 100 : 0);
    }

    static int attempt(int way, Object object) {
        try {
            return way == 0 ? asInterface(object)
                    : way == 1 ? asAbstract(new Object[] {object}) : dispatched((Shape) object);
        } catch (ClassCastException e) {
            return -2;
        } catch (NullPointerException e) {
            return -3;
        }
    }

    static void casts() {
        Object usual = new Square();
        for (int round = 0; round < 5; round++) {
            Object rare = round == 1 ? new Circle() : new Object[] {usual, null, null, "text", new int[0]}[round];
            int sum = 0;
            for (int i = 0; i < WARM; i++) {
                sum = sum * 31 + attempt(i % 3, i % 5 == 0 ? rare : usual);
            }
            System.out.println(sum);
        }
    }

    static void laterSubclass() throws ReflectiveOperationException {
        Object object = new Plain();
        int sum = 0;
        for (int i = 0; i < 2 * WARM; i++) {
            if (i == WARM) {
                object = Class.forName("Guessing$Fancy").getConstructor().newInstance();
            }
            sum += (object instanceof Plain ? i : 0) + ((Plain) object).getValue();
        }
        System.out.println(sum);
    }

    interface Step {
        long apply(long value);
    }

    /** The deepest calls retire the unit, and the frames above go on in it. */
    static long descend(int depth, Step usual, Step deep) {
        long[] own = {depth};
        long value = (depth < 60 ? deep : usual).apply(depth);
        return (depth == 0 ? 0 : descend(depth - 1, usual, deep)) * 3 + usual.apply(value) + own[0];
    }

    static void retired() {
        Step usual = value -> value + 1;
        long sum = 0;
        for (int i = 0; i < 6; i++) {
            sum += descend(90, usual, usual);
        }
        System.out.println(sum + descend(90, usual, value -> value << 33));
        System.out.println(descend(90, usual, value -> -value));
    }

    interface Wide {
        long apply(long a, int[] b, long c, double d, int[] e, long f);
    }

    /** Too many classes to guess. Their methods get code one after another, and the last never does. */
    static void throughTheCache() {
        Wide[] all = {
            (a, b, c, d, e, f) -> a + f, (a, b, c, d, e, f) -> c - e[0], (a, b, c, d, e, f) -> (long) d ^ f,
            (a, b, c, d, e, f) -> b[0] * f, (a, b, c, d, e, f) -> e[0] + f,
        };
        long sum = 0;
        for (int i = 0; i < 2 * WARM; i++) {
            Wide wide = all[i % 97 == 0 ? 4 : Integer.numberOfTrailingZeros(i) & 3];
            sum = sum * 3 + wide.apply(i, new int[] {i}, sum, i * 2.5, new int[] {-i}, (long) i << 34);
        }
        System.out.println(sum);
    }

    /** It is called once, so each loop is entered from the interpreter, and left to it. */
    static void loops(int[] values, long seed, float small, String text) {
        double real = 0.25;
        int[] other = null;
        for (int i = 0; i < WARM; i++) {
            seed = seed * 6364136223846793005L + text.charAt(i & 3);
            real += small;
            other = i % 7 == 0 ? new int[] {i} : other;
        }
        System.out.println(seed + " " + (long) real + " " + other[0]);
        int i = 0, sum = 0;
        try {
            synchronized (values) {
                for (; i <= values.length; i++) {
                    sum += values[i] += i;
                }
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(i + " " + sum + " " + Thread.holdsLock(values));
        }
        outer:
        for (i = 0; ; i++) {
            for (int k = 0; k < 300; k++) {
                if ((sum += values[k] ^ i) % 1024 == 0 && i > 70) {
                    break outer;
                }
            }
        }
        System.out.println(i + " " + sum);
    }

    /** Natives that are called without a bridge, some of which write what has just been read. */
    static void leaves() {
        int[] values = new int[3];
        StringBuilder text = new StringBuilder(8);
        long sum = 0;
        for (int i = 0; i < WARM; i++) {
            sum += values[1] + text.length();
            java.util.Arrays.fill(values, i);
            text.append('x');
            sum += values[1] + text.length() + "leaves".indexOf('a' + i % 26) + Integer.bitCount(i);
            sum += Double.doubleToRawLongBits(Math.floor(i / 3.0)) + Float.floatToRawIntBits(i);
        }
        System.out.println(sum);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        casts();
        retired();
        throughTheCache();
        loops(new int[WARM], 1, 1.5f, "text");
        leaves();
        laterSubclass();
    }
}
