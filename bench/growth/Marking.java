// bench: --sealed
import java.util.function.IntFunction;

/** One collection of each shape that a marker with little memory finds hard. */
public class Marking {
    private static final int WIDTH = 40;

    static final class Batch {
        Batch previous;
        String[] lines;
    }

    private static Object live;

    private static Object batches(int count) {
        Batch newest = null;
        for (int i = 0; i < count; i++) {
            Batch batch = new Batch();
            batch.previous = newest;
            batch.lines = new String[WIDTH];
            for (int k = 0; k < WIDTH; k++) {
                batch.lines[k] = Integer.toString(i + k);
            }
            newest = batch;
        }
        return newest;
    }

    /** Arrays of small arrays, each of which leads to the next, in steps of `stride` through the heap. */
    private static Object chain(int count, int stride) {
        Object[][] links = new Object[count][WIDTH];
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < WIDTH; k++) {
                links[i][k] = new Object[1];
            }
        }
        for (int i = 1; i < count; i++) {
            links[i * stride % count][i % WIDTH] = links[(i - 1) * stride % count];
        }
        return links[(count - 1) * stride % count];
    }

    private static Object wide(int count) {
        Object[] items = new Object[count];
        for (int i = 0; i < count; i++) {
            items[i] = new Object[] {new Object(), items};
        }
        return items;
    }

    private static void report(String shape, int size, IntFunction<Object> maker) throws Exception {
        Growth.report("Collecting " + shape, size, count -> {
            live = null;
            live = maker.apply(count);
            System.gc();
            Growth.start();
            System.gc();
        });
    }

    public static void main(String[] args) throws Exception {
        report("a newest-first chain of batches of 40 strings", 100, Marking::batches);
        report("a newest-first chain of arrays of 40 arrays", 100, count -> chain(count, 1));
        report("such a chain that leaps through the heap", 100, count -> chain(count, 617));
        report("one array of arrays", 3000, Marking::wide);
        live.hashCode();
    }
}
