// test: heap 64k
// test: skip stress
// test: boards lm3s6965evb
import java.util.function.IntUnaryOperator;

/** Stacks that overflow through each kind of call, in any thread, and give their memory back. */
public class Overflows {
    static final Object LOCK = new Object();
    static IntUnaryOperator lambda;

    static class Chain {
        final Chain next = new Chain();
    }

    static class Deep {
        static final int VALUE = descend(0);
    }

    static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    /** Each frame holds an object and wide values, which must be as they were when the error passes. */
    static int checking(int depth) {
        int[] held = {depth};
        double wide = depth / 2.0;
        try {
            return checking(depth + 1);
        } catch (StackOverflowError e) {
            if (held[0] != depth || wide * 2 != depth) {
                return -1;
            }
            throw e;
        }
    }

    static void attempt(String what, Runnable action) {
        int overflows = 0;
        for (int round = 0; round < 3; round++) {
            try {
                action.run();
            } catch (StackOverflowError e) {
                overflows++;
            } catch (NoClassDefFoundError e) {
                overflows += 10;
            }
        }
        System.out.println(what + " " + overflows);
    }

    static void locking() {
        synchronized (LOCK) {
            locking();
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        lambda = value -> lambda.applyAsInt(value) + 1;
        attempt("lambda", () -> lambda.applyAsInt(0));
        attempt("constructor", Chain::new);
        attempt("initializer", () -> System.out.println(Deep.VALUE));
        attempt("frames", () -> checking(0));
        attempt("through the library", () -> new Object() {
            @Override
            public String toString() {
                return String.valueOf(this);
            }
        }.toString());
        Thread other = new Thread(() -> attempt("another thread", Overflows::locking));
        other.start();
        other.join();
        synchronized (LOCK) {
            System.out.println(new byte[24 * 1024].length);
        }
    }
}
