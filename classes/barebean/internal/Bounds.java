package barebean.internal;

/** The range check of java.util.Arrays, for the classes that must fail in the same way. */
public final class Bounds {
    private Bounds() {}

    public static void checkRange(int length, int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
    }
}
