/** Idioms that the compiler treats specially give the same results at their edges. */
public class Idioms {
    static final int[] TABLE = new int[Integer.parseInt("5")];
    static final int[] ABSENT = null;
    static int[] changing = new int[5];

    int position;

    interface Shape {}

    static class Square implements Shape {}

    static class Circle implements Shape {}

    static class Disc extends Circle {}

    static long shifts(long value, int distance) {
        return (value << distance) * 31 + (value >> distance) * 17 + (value >>> distance);
    }

    static int rotations(int x, int y) {
        y -= x << 7 | x >>> 25;
        x = (y >>> 3 ^ y << 29) - x;
        return (x << 1 | x >>> 31) & (x >>> 9 | x << 23) ^ y;
    }

    static int element(int which, int index) {
        try {
            return which == 0 ? TABLE[index] + TABLE.length : which == 1 ? ABSENT[index] : changing[index];
        } catch (RuntimeException e) {
            return e.getClass().getName().length();
        }
    }

    int take(int[] from) {
        return from[position++] + position;
    }

    static int kind(Object object) {
        return (object instanceof Shape ? 1 : 0) + (object instanceof Circle ? 2 : 0);
    }

    static int letter(String text, int index) {
        return text.charAt(index);
    }

    public static void main(String[] args) {
        long hash = 0;
        for (long value : new long[] {0, -1, Long.MIN_VALUE, 1L << 32, 0x8123456789ABCDEFL, 0x7123456789ABCDEFL}) {
            for (int distance = -66; distance < 300; distance++) {
                hash = hash * 33 + shifts(value, distance) + (value << distance == 0 ? 1 : 0);
                hash += rotations((int) hash, distance);
            }
            System.out.println(hash);
        }

        Object[] objects = {new Square(), new Circle(), "text", new Disc(), null, new Circle(), new Square()};
        System.identityHashCode(objects[5]);
        Idioms reader = new Idioms();
        for (int round = 0; round < 700; round++) {
            changing = new int[round % 9];
            hash = hash * 33 + element(round % 3, round % 7 - 1) + kind(objects[round * round / 3 % objects.length]);
            try {
                hash += letter(round % 2 == 0 ? "café" : "Ωmega", round % 7 - 1);
                hash += reader.take(TABLE);
            } catch (IndexOutOfBoundsException e) {
                hash += reader.position;
                reader.position %= 6;
            }
            if (round % 100 == 99) {
                System.out.println(hash);
            }
        }
    }
}
