// test: boards lm3s6965evb@32k microbit:sealed pico:sealed

import java.util.Arrays;

/** Arrays, fields and statics of every type, and the stack shuffles of assignments used as values. */
public class Storage {
    static class Narrow {
        byte b;
        long j;
        boolean z;
    }

    static class Fields extends Narrow {
        char c;
        Object o;
        short s;
        double d;
        int i;
        float f;
        volatile long shared;
        String text = "";

        long wide() {
            return j;
        }

        char letter() {
            return c;
        }

        @Override
        public String toString() {
            return b + " " + j + " " + z + " " + (int) c + " " + o + " " + s + " " + d + " " + i + " " + f + " " + shared;
        }
    }

    static class Hiding extends Fields {
        int b = 77;
    }

    static boolean z;
    static byte b;
    static char c;
    static short s;
    static int i;
    static long j;
    static float f;
    static double d;
    static Object o;

    static void attempt(String what, Runnable action) {
        try {
            action.run();
            System.out.println(what + ": done");
        } catch (NullPointerException | ArrayStoreException | NegativeArraySizeException | IndexOutOfBoundsException e) {
            System.out.println(what + ": " + e);
        }
    }

    static void fields(int seed) {
        Hiding hiding = new Hiding();
        Fields all = hiding;
        System.out.println(all);
        long sum = (all.b = (byte) seed) + (all.c = (char) seed) + (all.s = (short) seed) + (all.i = seed);
        sum += (all.j = (long) seed << 20) + (all.shared = -all.j) + all.j++ + ++all.shared + all.b-- + all.c++;
        sum += (long) ((all.f = seed / 4f) + (all.d = seed / 8d) + all.d-- + (all.f *= 2));
        all.z = !all.z;
        all.o = all.text += seed;
        System.out.println(all + " " + sum + " " + hiding.b + " " + all.wide() + " " + (int) all.letter());
    }

    static void statics(int seed) {
        long sum = (b += (byte) seed) + (c -= (char) seed) + (s ^= (short) seed) + i++ + (j += seed * 3L) + j--;
        sum += (long) ((f += seed) + d++ + (d *= seed));
        z ^= true;
        o = o == null ? "first" : o + "+";
        System.out.println(z + " " + b + " " + (int) c + " " + s + " " + i + " " + j + " " + f + " " + d + " " + o + sum);
    }

    static void elements(int seed) {
        boolean[] flags = new boolean[3];
        byte[] bytes = {0, 1, -2};
        char[] chars = new char[3];
        short[] shorts = new short[3];
        int[] ints = new int[3];
        long[] longs = new long[3];
        float[] floats = new float[3];
        double[] doubles = new double[3];
        String[] strings = new String[3];
        int at = 0;
        flags[1] = true;
        flags[2] |= seed < 0;
        bytes[0] = (byte) seed;
        chars[0] = (char) seed;
        shorts[0] = (short) seed;
        long sum = (bytes[1] += (byte) seed) + chars[1]-- + --shorts[1] + (ints[at++] = at++) + ints[--at]++ + chars[0];
        sum += (longs[1] = seed * 0x100000001L) + longs[1]++ + (longs[2] -= longs[1]) + bytes[0] + shorts[0];
        sum += (long) ((floats[2] += seed) + floats[2]++ + (doubles[0] = seed * 0.5) + doubles[0]--);
        strings[0] = strings[2] += seed;
        ints[ints[0] = 2] = ints[0] + 40;
        System.out.println(Arrays.toString(flags) + Arrays.toString(bytes) + (int) chars[1] + Arrays.toString(shorts)
                + Arrays.toString(ints) + Arrays.toString(longs) + Arrays.toString(floats) + Arrays.toString(doubles)
                + Arrays.toString(strings) + sum);
    }

    static void dimensions() {
        long[][][] cube = new long[2][3][4];
        cube[1][2][3] = -1;
        String[][][] partial = new String[2][1][];
        int[][][] hollow = new int[2][0][5];
        byte[][] ragged = {{1}, null, {2, 3}};
        byte[][] copy = ragged.clone();
        copy[0][0] = 9;
        copy[1] = new byte[0];
        for (Object[] array : new Object[][] {cube, partial, hollow, ragged, copy}) {
            System.out.println(array.getClass().getName() + Arrays.deepToString(array));
        }
    }

    static void outOfBounds(int at) {
        attempt("boolean", () -> z = (new boolean[2])[at]);
        attempt("byte", () -> (new byte[2])[at] = 1);
        attempt("char", () -> c = (new char[2])[at]);
        attempt("short", () -> (new short[2])[at] = s);
        attempt("int", () -> (new int[2])[at]++);
        attempt("long", () -> j = (new long[2])[at]);
        attempt("double", () -> (new double[2])[at] = 1);
        attempt("reference", () -> (new Object[2])[at] = o);
    }

    static void faults(int[] none, Fields nothing, int negative) {
        attempt("length of null", () -> i = none.length);
        attempt("load from null", () -> i = none[-1]);
        attempt("store to null", () -> none[0] = i = 55);
        attempt("get from null", () -> j = nothing.j);
        attempt("getter of null", () -> j = nothing.wide());
        attempt("put to null", () -> nothing.o = o = "evaluated");
        attempt("negative", () -> o = new int[negative]);
        attempt("negative references", () -> o = new String[negative]);
        attempt("negative inner", () -> o = new int[0][negative]);
        Object[] strings = new String[1];
        Object[] rows = new Number[1][];
        Object[] comparables = new Comparable<?>[1];
        attempt("wrong element", () -> strings[0] = 1);
        attempt("bounds come first", () -> strings[1] = 1);
        attempt("null element", () -> strings[0] = null);
        attempt("subclass row", () -> rows[0] = new Integer[0]);
        attempt("wrong row", () -> rows[0] = new int[0]);
        attempt("implementation", () -> comparables[0] = "text");
        attempt("no implementation", () -> comparables[0] = rows);
        System.out.println(i + " " + o);
    }

    /** These use the short forms of load and store for the first four slots. */
    static long firstSlots(long a, long b) {
        a += b; b ^= a;
        return a * b;
    }

    static long oddSlots(Object unused, long a, long b) {
        unused = null;
        a += b; b ^= a;
        return a * b;
    }

    public static void main(String[] arguments) {
        for (int seed : new int[] {1, -1, 0x12348081}) {
            fields(seed);
            statics(seed);
            elements(seed);
        }
        dimensions();
        for (int at : new int[] {1, 2, -1, Integer.MIN_VALUE, 0x40000000}) outOfBounds(at);
        faults(null, null, -3);
        firstSlots(1, 2);
        System.out.println(firstSlots(3, 1L << 40) + " " + oddSlots("", -5, 1L << 33));
    }
}
