// bench: -Xint -Xmx16k -Dheap=16 -Dtarget=150000
// bench: -Xint -Xmx160k -Dheap=160 -Dtarget=1500000
// bench: -Xint -Xmx1638k -Dheap=1638 -Dtarget=15356250
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * The longest collection of a heap that is half live and half garbage, over several shapes of live data. Garbage
 * lies between all the live objects, so each of them moves.
 */
public class CollectorPause {
    /** The smallest object that can refer to another. */
    static final class Link {
        Link next;
    }

    static final class Branch {
        Branch left, right;
    }

    private static final Runtime RUNTIME = Runtime.getRuntime();

    private static Link last;
    private static Object garbage;

    private static IntConsumer backwardList() {
        return i -> {
            Link link = new Link();
            link.next = last;
            last = link;
        };
    }

    private static IntConsumer forwardList() {
        Link first = last = new Link();
        return i -> {
            last = last.next = new Link();
            garbage = first;
        };
    }

    private static IntConsumer tree() {
        Branch root = new Branch();
        return i -> {
            Branch parent = root;
            int path = i * 0x9E3779B9;
            for (Branch child; (child = path < 0 ? parent.left : parent.right) != null; path <<= 1) {
                parent = child;
            }
            if (path < 0) {
                parent.left = new Branch();
            } else {
                parent.right = new Branch();
            }
        };
    }

    private static IntConsumer strings() {
        List<String> list = new ArrayList<>();
        return i -> list.add(Integer.toString(i));
    }

    private static IntConsumer table() {
        Map<Integer, Integer> map = new HashMap<>();
        return i -> map.put(i * 7919, 1000 + i);
    }

    private static long used() {
        return RUNTIME.totalMemory() - RUNTIME.freeMemory();
    }

    private static long timeCollection() {
        long started = System.nanoTime();
        System.gc();
        return System.nanoTime() - started;
    }

    private static IntConsumer fresh(int shape) {
        last = null;
        garbage = null;
        System.gc();
        return switch (shape) {
            case 0 -> backwardList();
            case 1 -> forwardList();
            case 2 -> tree();
            case 3 -> strings();
            default -> table();
        };
    }

    /** How many items fill half the heap. */
    private static int count(IntConsumer add) {
        int items = 0;
        for (long missing; (missing = RUNTIME.totalMemory() / 2 - used()) > 0; System.gc()) {
            for (long i = missing / 64; i >= 0; i--) {
                add.accept(items++);
            }
        }
        return items;
    }

    private static long pause(IntConsumer add, int items) {
        for (int i = 0; i < items; i++) {
            garbage = new Object();
            add.accept(i);
        }
        while (RUNTIME.freeMemory() > 256) {
            garbage = new byte[100];
        }
        long pause = timeCollection();
        add.accept(items);
        return pause;
    }

    public static void main(String[] args) {
        long longest = 0;
        for (int shape = 0; shape < 5; shape++) {
            int items = count(fresh(shape));
            longest = Math.max(longest, pause(fresh(shape), items));
        }
        System.out.println("Longest pause of a half-full heap of " + System.getProperty("heap")
                + " KiB: instructions | " + longest + " | <= " + System.getProperty("target"));
    }
}
