import java.io.IOException;
import java.io.InputStream;

/** Unloading drops all compiled code, here while frames wait at each kind of site with each kind of value. */
public class Waiting extends ClassLoader {
    static final int WARM = 400;

    static class Doomed {}

    static class Box {
        final int value;

        Box(int value) {
            this.value = value;
        }
    }

    static class Late {
        static final int VALUE = (int) drop(true, 5);
    }

    interface Wide {
        long take(boolean drops, Box a, long b, double c, Box d, int e, long f, Box g);
    }

    static byte[] doomed;
    static Object garbage;

    /** The next collection unloads a class. */
    static void doom() {
        new Waiting().defineClass("Waiting$Doomed", doomed, 0, doomed.length);
    }

    static long drop(boolean isTime, long result) {
        if (isTime) {
            doom();
            System.gc();
        }
        return result;
    }

    /** Each kind fills the heap, so that the collection begins within its allocation. */
    static long allocating(int kind, int rounds) {
        Box kept = new Box(kind);
        long sum = 1L << 40;
        double real = 0.5;
        for (int i = 0; i < rounds; i++) {
            if (i == WARM) {
                doom();
            }
            if (kind == 0) {
                Box box = new Box(i);
                garbage = box;
                sum += box.value;
            } else if (kind == 1) {
                long[] array = new long[(i & 7) + 4];
                garbage = array;
                sum += array.length;
            } else if (kind == 2) {
                sum += new Box[2][(i & 3) + 1][1].length;
            } else {
                sum += "a text that is long enough to fill the heap soon".substring(i & 7).length();
            }
            real += kept.value;
        }
        return sum + (long) real;
    }

    static double real(boolean isTime, double value) {
        return drop(isTime, 3) * value;
    }

    static Box boxed(boolean isTime, Box box) {
        for (int i = 0; i < 2; i++) {
            drop(isTime, i);
        }
        return box;
    }

    static long throwing(boolean isTime) {
        for (int i = 0; i < 2; i++) {
            if (drop(isTime, i) == 1 && isTime) {
                throw new IllegalStateException();
            }
        }
        return 7;
    }

    static long calling(int kind, boolean isTime, Wide wide, long seed) {
        Box one = new Box((int) seed), other = new Box(kind);
        long before = seed * 0x100000001L;
        try {
            return before + switch (kind) {
                case 0 -> drop(isTime, seed << 33);
                case 1 -> (long) real(isTime, seed + 0.25);
                case 2 -> boxed(isTime, new Box(9)).value;
                case 3 -> wide.take(isTime, one, before, 2.5, new Box(4), kind, -seed, new Box(6));
                case 4 -> isTime ? Late.VALUE : 0;
                default -> throwing(isTime);
            } + one.value + other.value;
        } catch (IllegalStateException e) {
            return -before - one.value;
        }
    }

    static final Object LOCK = new Object(), GATE = new Object();
    static volatile boolean isOpen;

    static class Waiter extends Thread {
        final int kind;
        volatile boolean hasArrived;
        long result;

        Waiter(int kind) {
            this.kind = kind;
        }

        long pause(boolean waits, long seed, int depth) throws InterruptedException {
            Box box = new Box((int) seed + depth);
            double real = seed * 1.5;
            if (depth > 0) {
                return pause(waits, seed * 3, depth - 1) + box.value + (long) real;
            }
            hasArrived = waits;
            if (kind == 0) {
                while (waits && !isOpen) {
                    garbage = box;
                }
            } else if (kind == 1) {
                synchronized (waits ? LOCK : box) {
                    real += 1;
                }
            } else if (kind == 2) {
                synchronized (GATE) {
                    while (waits && !isOpen) {
                        GATE.wait();
                    }
                }
            } else {
                while (waits && !isOpen) {
                    Thread.sleep(1);
                }
            }
            return box.value + (long) real;
        }

        @Override
        public void run() {
            try {
                for (int i = 0; i <= WARM; i++) {
                    result = result * 31 + pause(i == WARM, i, 3);
                }
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** The code that is compiled between two droppings is laid around the units in which the threads wait. */
    static void inThreads() throws InterruptedException {
        Waiter[] waiters = new Waiter[4];
        synchronized (LOCK) {
            for (int kind = 0; kind < waiters.length; kind++) {
                waiters[kind] = new Waiter(kind);
                waiters[kind].start();
                while (!waiters[kind].hasArrived) {
                    Thread.sleep(1);
                }
            }
            drop(true, 0);
            System.out.println(allocating(1, 1500));
            drop(true, 0);
        }
        synchronized (GATE) {
            isOpen = true;
            GATE.notifyAll();
        }
        for (Waiter waiter : waiters) {
            waiter.join();
            System.out.println(waiter.result);
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (InputStream in = getSystemResourceAsStream("Waiting$Doomed.class")) {
            doomed = new byte[in.available()];
            in.read(doomed);
        }
        for (int kind = 0; kind < 4; kind++) {
            System.out.println(allocating(kind, kind == 0 ? 8000 : 2000));
        }
        Wide wide = (drops, a, b, c, d, e, f, g) -> drop(drops, b) + a.value + (long) c + d.value + e + f + g.value;
        for (int kind = 0; kind < 6; kind++) {
            long sum = 0;
            for (int i = 0; i <= WARM + 2; i++) {
                sum = sum * 31 + calling(kind, i == WARM, wide, i);
            }
            System.out.println(sum);
        }
        inThreads();
    }
}
