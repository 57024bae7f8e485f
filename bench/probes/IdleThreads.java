// bench: --board lm3s6965evb -Xint
/** The heap that a thread takes while it sleeps or waits: its object and its stack, after System.gc(). */
public class IdleThreads {
    private static final int COUNT = 20;
    private static final Object LOCK = new Object();

    public static void main(String[] args) throws InterruptedException {
        measure("sleep", () -> {
            try {
                Thread.sleep(1_000_000);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        });
        measure("wait", () -> {
            synchronized (LOCK) {
                try {
                    LOCK.wait();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }
        });
        measure("sleep, after deep calls", () -> {
            descend(20);
            try {
                Thread.sleep(1_000_000);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static int descend(int depth) {
        return depth == 0 ? 0 : descend(depth - 1) + 1;
    }

    private static void measure(String way, Runnable idle) throws InterruptedException {
        long before = freeAfterStarting(1, idle);
        long after = freeAfterStarting(COUNT, idle);
        System.out.println("An idle thread, in " + way + ": bytes | " + (before - after) / COUNT + " | <= 200");
    }

    private static long freeAfterStarting(int count, Runnable idle) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            Thread thread = new Thread(idle);
            thread.setDaemon(true);
            thread.start();
        }
        Thread.sleep(10);
        System.gc();
        return Runtime.getRuntime().freeMemory();
    }
}
