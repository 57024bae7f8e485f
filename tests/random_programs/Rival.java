import java.util.concurrent.locks.LockSupport;

/** Keeps preempting the random programs, and moves their objects while they wait. */
final class Rival extends Thread {
    private static final int NANOS_ASLEEP = 300_000;
    private static final int ROUNDS_PER_COLLECTION = 16;

    private static Rival only;
    private static byte[] litter;

    static void arrive() {
        if (only == null) {
            only = new Rival();
            only.setDaemon(true);
            only.setPriority(MAX_PRIORITY);
            only.start();
        }
    }

    @Override
    public void run() {
        for (int round = 0;; round++) {
            LockSupport.parkNanos(NANOS_ASLEEP);
            litter = new byte[round & 63];
            if (round % ROUNDS_PER_COLLECTION == 0) {
                System.gc();
            }
        }
    }
}
