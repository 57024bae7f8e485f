import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Spends its time in known shares: a quarter of its mixing is below a recursion. */
public class Busy {
    static int sink;

    static int mix(int value) {
        for (int i = 0; i < 20; i++) {
            value = value * 31 ^ value >>> 7;
        }
        return value;
    }

    static void crunch(int rounds) {
        IntUnaryOperator step = Busy::mix;
        for (int i = 0; i < rounds; i++) {
            sink = step.applyAsInt(sink + i);
        }
    }

    static void café(int levels) {
        if (levels > 0) {
            café(levels - 1);
        } else {
            crunch(600);
        }
    }

    static void copy() {
        int[] words = new int[300];
        for (int i = 0; i < 600; i++) {
            System.arraycopy(words, 1, words, 0, 299);
        }
        sink += Arrays.hashCode(words);
    }

    static void collect() {
        for (int i = 0; i < 300; i++) {
            System.gc();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        café(3);
        Thread.sleep(2000);
        crunch(1800);
        copy();
        collect();
        System.out.println(sink);
        System.exit(3);
    }
}
