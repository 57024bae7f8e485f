// test: boards microbit@7k
/** Short methods, which the translator inlines, keep their arguments, their order of effects and their traces. */
public class Inlined {
    static int counter;
    static boolean flag;

    static final class Point {
        int x;
        long y;
        Point next;

        Point(int x, long y) {
            this.x = x;
            this.y = y;
        }

        int bump() {
            return x++;
        }

        long swapIn(long value) {
            long old = y;
            y = value;
            return old;
        }

        int plain() {
            return 7;
        }

        int sum(Point other) {
            return x + other.x;
        }

        int nextX() {
            return next.x;
        }

        Point self() {
            return this;
        }
    }

    static int square(int value) {
        return value * value;
    }

    static int second(int first, int second) {
        return second;
    }

    static int overwrite(int first, int second) {
        first = second - first;
        second = first * 3;
        return second - first;
    }

    static int oldAndNew(int value) {
        return value - (value = 5) * value;
    }

    static long widen(int low, long high) {
        long shifted = high << 32;
        return shifted | low;
    }

    static long last(int unused, long value) {
        return value;
    }

    static int rotate(int value, int distance) {
        return value >>> distance | value << 32 - distance;
    }

    static int tick() {
        return ++counter;
    }

    static byte low(int value) {
        return (byte) value;
    }

    static void raise(boolean value) {
        flag = value;
    }

    static int divide(int left, int right) {
        return left / right;
    }

    static void trace(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            StackTraceElement top = e.getStackTrace()[0];
            System.out.println(e.getClass() + " " + top.getMethodName().split("\\$")[0] + ":" + top.getLineNumber());
        }
    }

    static void compute(int a, long b) {
        Point point = new Point(a + 1, b * 3);
        System.out.println(square(a + 2) + " " + second(a * 3, a - 1) + " " + second(a, a++) + " " + a);
        System.out.println(overwrite(a, a) + " " + overwrite(a + 1, a = 4) + " " + a + " " + oldAndNew(a * 9));
        System.out.println(second(0, a) + (a = 100) + " " + widen(a, b + 1) + " " + last(a + 1, b * b) + last(1, 2));
        System.out.println(rotate(a, 7) + " " + rotate(a + 1, 0) + " " + rotate(-5, a) + " " + low(a + 100));
        System.out.println(tick() * 10 + tick() + " " + (point.bump() + point.bump() * point.x));
        System.out.println(point.swapIn(point.swapIn(b) + 1) + " " + point.self().y);
        raise(b > 0);
        System.out.println(flag);
    }

    public static void main(String[] args) {
        Point point = new Point(1, 2);
        Point none = point.next;
        compute(3, 1L << 33);
        compute(-77, -5);
        trace(() -> none.plain());
        trace(() -> none.bump());
        trace(() -> point.sum(none));
        trace(() -> point.nextX());
        trace(() -> divide(1, 0));
        trace(() -> divide(1, counter - counter));
    }
}
