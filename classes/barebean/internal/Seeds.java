package barebean.internal;

/** Seeds for generators that were given none. */
public final class Seeds {
    private static long last;

    private Seeds() {}

    public static synchronized long next() {
        last = last * 0x9e3779b97f4a7c15L + System.nanoTime() + 1;
        return last;
    }
}
