import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/** Work that is hot in ways that a guess could miss. Each line has a name, a checksum and the nanoseconds. */
public class Chosen {
    static final int ROUNDS = 4000;
    static int state = 1;
    static long started;

    static class Table {
        static final int SEED = coldSetUp(state);
        static int sum;

        static {
            for (int i = 0; i < ROUNDS; i++) {
                sum = sum * 31 + (i ^ SEED);
            }
        }
    }

    static class Streamed {
        static final long SUM = LongStream.range(state, ROUNDS).map(i -> i * 31 ^ i >> 3).sum();
    }

    static int coldSetUp(int x) {
        return (x * 7 + x / 3 ^ x << 5) % (x + 11) + (x * 9 + x / 5 ^ x << 7) % (x + 13) + "cold".indexOf(x);
    }

    static String coldMessage(int x) {
        return "state " + Integer.toHexString(x) + " is " + (x < 0 ? "negative" : "unexpected");
    }

    static int inlined(int x) {
        return x < 0 ? x * 31 + 7 : x * 17 - (x >>> 3);
    }

    static int nested(int x) {
        for (int outer = 0; outer < 2; outer++) {
            for (int i = 0; i < ROUNDS; i++) {
                x = inlined(x);
            }
        }
        return x;
    }

    static int recursive(int n) {
        return n < 2 ? n : recursive(n - 1) + recursive(n - 2);
    }

    static int fallBack(int x) {
        for (int i = 0; i < ROUNDS; i++) {
            x = x * 13 + (x >>> 9);
        }
        return x;
    }

    static int unused(int x) {
        for (int i = 0; i < x; i++) {
            state = state * 5 + (state >>> 11) + i;
        }
        return state;
    }

    static void report(String name, int checksum) {
        long elapsed = System.nanoTime() - started;
        System.out.println(name + " " + checksum + " " + elapsed);
        started = System.nanoTime();
    }

    public static void main(String[] arguments) throws InterruptedException {
        int[] values = new int[ROUNDS];
        Arrays.setAll(values, i -> i * 7919 % 1009);
        List<IntConsumer> listeners = List.of(x -> state = state * 3 + x, x -> state ^= state >>> x, x -> state -= x);
        Thread thread = new Thread(() -> state = Arrays.hashCode(values) + fallBack(state));
        BitSet bits = new BitSet();
        report("start", arguments.length > 0 ? unused(arguments.length * 25 * ROUNDS) : 0);

        report("initializer", Table.sum);
        report("streamed", (int) Streamed.SUM);
        report("nested", nested(state));
        report("recursive", recursive(17));
        Arrays.stream(values).forEach(bits::set);
        report("library", bits.cardinality());
        for (int value : values) {
            listeners.forEach(listener -> listener.accept(value));
        }
        report("listeners", state);
        thread.start();
        thread.join();
        report("thread", state);
        try {
            if (values[1] != 0) {
                throw new IllegalStateException(coldMessage(state));
            }
        } catch (IllegalStateException e) {
            report("thrown", e.getMessage().hashCode());
            report("handler", Late.work(state));
        }
        report("last", Late.finish(state));
        throw new IllegalArgumentException("the end");
    }

    static class Late {
        static int work(int x) {
            for (int i = 0; i < ROUNDS; i++) {
                x = x * 11 + (x >>> 5);
            }
            return x;
        }

        static int finish(int x) {
            for (int i = 0; i < ROUNDS; i++) {
                x = x * 19 + (x >>> 3);
            }
            return x;
        }
    }
}
