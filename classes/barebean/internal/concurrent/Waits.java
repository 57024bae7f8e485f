package barebean.internal.concurrent;

/** Timed waiting on a monitor, for everything in java.util.concurrent. */
public final class Waits {
    public static final long FOREVER = Long.MAX_VALUE;

    private Waits() {}

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Waits once on a held monitor, for a positive time, and returns how much of it is left. */
    public static long await(Object monitor, long nanos) throws InterruptedException {
        if (nanos == FOREVER) {
            monitor.wait();
            return FOREVER;
        }
        long start = System.nanoTime();
        monitor.wait(nanos / 1_000_000, (int) (nanos % 1_000_000));
        return nanos - (System.nanoTime() - start);
    }
}
