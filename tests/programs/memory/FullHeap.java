// test: heap 32k
// test: skip stress
// test: boards lm3s6965evb

/** While the heap is full to the last word, each way of allocating throws, and the program goes on. */
public class FullHeap {
    static Object[] ballast;
    static final int[] SAMPLE = new int[8];
    static final StringBuilder TEXT = new StringBuilder("kept");
    static Object sink;
    static int cleanUps;

    static void fill() {
        for (int length = 1 << 16; length > 0;) {
            try {
                Object[] block = new Object[length];
                block[0] = ballast;
                ballast = block;
            } catch (OutOfMemoryError e) {
                length /= 4;
            }
        }
    }

    /** Keeps what it makes, so that any slack is soon used up. */
    static void allocate(int way) {
        Object made = switch (way) {
            case 0 -> new StringBuilder();
            case 1 -> new int[3][3];
            case 2 -> SAMPLE.clone();
            case 3 -> "way " + way;
            case 4 -> new IllegalStateException();
            default -> TEXT.append(TEXT.length());
        };
        sink = way == 5 ? made : new Object[] {sink, made};
    }

    public static void main(String[] arguments) {
        for (int way = 0; way < 6; way++) {
            allocate(way);
            fill();
            try {
                while (true) {
                    try {
                        allocate(way);
                    } finally {
                        cleanUps++;
                    }
                }
            } catch (OutOfMemoryError e) {
                ballast = null;
                sink = null;
                System.out.println(
                        way + " " + e.getMessage() + " " + (cleanUps > 0) + " " + TEXT.substring(0, 4));
                cleanUps = 0;
            }
        }
    }
}
