import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.function.IntSupplier;

/** What a compiler moves out of loops must still fail in the round where it would have, with that round's effects. */
public class LoopChecks {
    static final int[] EDGES = {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -9, -1, 0, 1, 2, 5, 7, 8, 9,
        Integer.MAX_VALUE - 2, Integer.MAX_VALUE - 1, Integer.MAX_VALUE};

    interface Walk {
        void over(int[] cells, int from, int to, int shift);
    }

    static final Walk[] WALKS = {
        (a, from, to, shift) -> { for (int i = from; i < to; i++) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i <= to; i++) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i > to; i--) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i >= to; i--) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i < to; i += 2) a[i + 1] += a[i] + 1; },
        (a, from, to, shift) -> { for (int i = from; i <= to; i += 4) a[i - 1]++; },
        (a, from, to, shift) -> { for (int i = from; i >= to; i -= 2) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i < to; i += 3) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i < to; i++) a[i + shift]++; },
        (a, from, to, shift) -> { for (int i = from; i <= to; i++) a[shift + i + 2]++; },
        (a, from, to, shift) -> { for (int i = from; i >= to; i--) a[i + shift]++; },
        (a, from, to, shift) -> { for (int i = from; i < to; i++) a[2 * i + 1]++; },
        (a, from, to, shift) -> { for (int i = from; i < to; i++) a[4 * i + shift]++; },
        (a, from, to, shift) -> { for (int i = from; i < a.length; i += shift == 0 ? 1 : shift) a[i]++; },
        (a, from, to, shift) -> { for (int i = from; i < a.length && a[i] < 3; i++) a[shift] += 2; },
        (a, from, to, shift) -> { for (int i = a.length - 1; i >= from; i--) a[i] += i > 0 ? a[i - 1] + 1 : a[to]; },
        (a, from, to, shift) -> { for (int i = from; i < Math.min(to, a.length); i++) a[i]++; },
        (a, from, to, shift) -> { int i = from; do { a[i]++; } while (++i < to); },
        (a, from, to, shift) -> { for (int i = from; i < to; i++) { a[i] = 7 / (i - shift); } },
        (a, from, to, shift) -> { for (int i = 0; i < 8; i++) { if (i == to) break; a[i + from]++; } },
    };

    static void walk() {
        for (Walk walk : WALKS) {
            int hash = 0;
            for (int from : EDGES) {
                for (int to : EDGES) {
                    for (int shift : new int[] {0, -from, 3, Integer.MAX_VALUE}) {
                        int[] cells = from == 2 && to == 5 ? null : new int[8];
                        try {
                            walk.over(cells, from, to, shift);
                        } catch (NullPointerException e) {
                            hash++;
                        } catch (RuntimeException e) {
                            hash += e.getMessage().hashCode();
                        }
                        hash = hash * 31 + Arrays.hashCode(cells);
                    }
                }
            }
            System.out.print(hash + " ");
        }
        System.out.println();
    }

    static final class Number {
        int value = 0x20000101;
    }

    static final class Holder {
        int[] cells = {4, 5, 6};
        Holder next;
        int count;
    }

    /** The two classes have an int and a reference in the same place. */
    static int eitherClass(Object subject, int rounds) {
        int sum = 0;
        for (int i = 0; i < rounds; i++) {
            sum += subject instanceof Holder holder ? holder.cells[1] : ((Number) subject).value;
            sum += new byte[200].length;
        }
        return sum;
    }

    static int aliased(Holder one, Holder other, int[] cells) {
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            sum += one.count + one.cells[0];
            other.count += i + 1;
            cells[i == 1 ? 0 : 2] += 10;
            if (i == 1) {
                other.cells = new int[] {100};
            }
        }
        return sum;
    }

    static int rows(int[][] grid, int row) {
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            sum += grid[row][i];
            grid[i % 2] = new int[] {i, i, sum};
        }
        return sum;
    }

    static int neverReached(Holder absent, int[] cells, int rounds) {
        int sum = 0;
        for (int i = 0; i < rounds; i++) {
            if (cells[0] > 100) {
                sum += absent.cells[1] + cells[9] + 5 / cells[1];
            }
            sum++;
        }
        return sum;
    }

    static boolean isCleared() {
        WeakReference<Object> weak = new WeakReference<>(new Object());
        for (int i = 0; weak.get() != null; i++) {
            if (i == 3) {
                System.gc();
            }
        }
        return true;
    }

    /** Only ever compared, so nothing says that they are references. */
    static int sameness(Holder one, Holder other) {
        int same = 0;
        for (int i = 0; i < 2000; i++) {
            same += one.next == other.next ? new byte[300].length : 1;
            other.count++;
        }
        return same;
    }

    static volatile int limit = Integer.MAX_VALUE;
    static volatile boolean isStopped;

    static float spin(float scale, Holder kept) {
        float sum = scale * 2;
        while (!isStopped) {
            sum = sum * 1;
        }
        for (int i = 0; i < limit; i++) {
            i = Math.min(i, 5);
        }
        return sum + scale + kept.cells[2];
    }

    static void show(IntSupplier action) {
        try {
            System.out.println(action.getAsInt());
        } catch (NullPointerException e) {
            System.out.println("null at line " + e.getStackTrace()[0].getLineNumber());
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName() + " at line " + e.getStackTrace()[0].getLineNumber());
        }
    }

    public static void main(String[] args) throws InterruptedException {
        walk();
        for (Object subject : new Object[] {new Holder(), new Number(), "neither", null}) {
            show(() -> eitherClass(subject, 0));
            show(() -> eitherClass(subject, 3000));
        }
        Holder shared = new Holder(), other = new Holder();
        show(() -> aliased(shared, shared, shared.cells));
        show(() -> aliased(new Holder(), other, new int[3]));
        show(() -> rows(new int[][] {{1, 2, 3}, {4, 5, 6}}, 0));
        show(() -> rows(new int[][] {{1, 2, 3}, null}, 1));
        show(() -> neverReached(null, new int[] {0, 0}, 300));
        show(() -> neverReached(null, null, 0));
        show(() -> neverReached(shared, new int[] {101, 0}, 300));
        shared.next = other.next = new Holder();
        show(() -> sameness(shared, other));
        System.out.println(isCleared());
        Thread stopper = new Thread(() -> {
            try {
                Thread.sleep(2);
                System.gc();
                isStopped = true;
                Thread.sleep(2);
                limit = 0;
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
        stopper.start();
        System.out.println(spin(args.length + 1.5f, new Holder()));
    }
}
