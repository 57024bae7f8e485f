/** Compiled frames while the stack grows, is trimmed and overflows, and while the heap is full. */
public class Crowding {
    static class Link {
        final Link next;
        final int value;

        Link(Link next, int value) {
            this.next = next;
            this.value = value;
        }
    }

    static Object garbage;

    static class Caller {
        /** Of each size that has its own way: in registers, in a bridge's frame, and beyond. */
        long four(int depth, Link a, Link b) {
            return depth == 0 ? collect(a) : five(depth - 1, new Link(a, depth), b, a) + b.value;
        }

        long five(int depth, Link a, Link b, Link c) {
            return eight(depth, a, (long) depth << 35, b, 3, new Link(c, 1)) + a.value;
        }

        long eight(int depth, Link a, long wide, Link b, int small, Link c) {
            Link last = new Link(b, 7);
            return many(depth, 0.5, b, wide, new Link(a, small), 1, 2L, c, 3f, (byte) 4, 5L, 6.0, last) ^ wide;
        }

        long many(int depth, double a, Link b, long c, Link d, int e, long f, Link g, float h, byte i, long j, double k,
                Link l) {
            garbage = new int[depth & 15];
            return four(depth, d, l) * 3 + (long) (a + h + k) + b.value + c + d.value
                    + e + f + g.value + i + j + l.value;
        }
    }

    /** It keeps the calls above from being bound or inlined. */
    static class Other extends Caller {
        long four(int depth, Link a, Link b) {
            return super.four(depth, b, a);
        }

        long five(int depth, Link a, Link b, Link c) {
            return super.five(depth, c, b, a);
        }

        long eight(int depth, Link a, long wide, Link b, int small, Link c) {
            return super.eight(depth, c, wide + 1, b, small, a);
        }

        long many(int depth, double a, Link b, long c, Link d, int e, long f, Link g, float h, byte i, long j, double k,
                Link l) {
            return super.many(depth, k, l, j, g, e, f, d, h, i, c, a, b);
        }
    }

    static boolean collects;

    static int collect(Link link) {
        if (collects) {
            System.gc();
        }
        return link.value;
    }

    /** The collection trims the stack that the first descent left, under a frame that goes on to need it. */
    static long twice(Caller caller, int depth) {
        Link link = new Link(null, depth);
        long first = caller.four(depth, link, link);
        return first + collect(link) + caller.four(depth, link, new Link(link, 2));
    }

    static int sink(Link link, long count, int limit) {
        return count == limit ? 0 : sink(link, count + 1, limit) + link.value;
    }

    static int caught;

    static int recover(Link link, int depth) {
        try {
            return recover(link, depth + 1) + 1;
        } catch (StackOverflowError e) {
            caught += link.value;
            return -depth;
        }
    }

    static int mix(int[] values, int seed) {
        for (int i = 0; i < values.length; i++) {
            seed = seed * 31 + (values[i] ^= seed >>> 7);
        }
        return seed;
    }

    static int mixOften(int[] values, int seed) {
        for (int i = 0; i < 300; i++) {
            seed = mix(values, seed);
        }
        return seed;
    }

    /** Compiling finds no scratch memory at first, and some later. */
    static void withFullHeap() {
        int[] values = new int[8];
        int first = mix(values, 1) + mixOften(new int[0], 0);
        Link all = null;
        try {
            while (true) {
                all = new Link(all, 1);
            }
        } catch (OutOfMemoryError e) {
            for (int i = 0; i < 64; i++) {
                all = all.next;
            }
        }
        int second = 0;
        for (int i = 0; i < 2000; i++) {
            second = second * 33 + (i ^ all.value);
        }
        second += mixOften(values, second);
        all = null;
        System.gc();
        System.out.println(first + " " + second + " " + mixOften(values, second));
    }

    public static void main(String[] args) {
        for (Caller caller : new Caller[] {new Caller(), new Other()}) {
            long sum = 0;
            for (int depth = 0; depth < 22; depth++) {
                collects = depth % 7 == 0;
                sum = sum * 31 + twice(caller, depth);
            }
            System.out.println(sum);
        }
        Link one = new Link(null, 1);
        for (int round = 0; round < 3; round++) {
            try {
                sink(one, 0, -1);
            } catch (StackOverflowError e) {
                System.out.println(recover(one, 0) + " " + caught + " " + sink(one, 0, 100));
            }
        }
        withFullHeap();
    }
}
