/** Two equals take turns, although each of their slices ends while a more urgent thread runs. */
public class Turns {
    static volatile boolean secondHasRun;

    static void start(int priority, Runnable task) {
        Thread thread = new Thread(task);
        thread.setPriority(priority);
        thread.setDaemon(true);
        thread.start();
    }

    static void spin(long nanos) {
        for (long end = System.nanoTime() + nanos; System.nanoTime() < end;) {
            continue;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        start(2, () -> spin(1_000_000_000));
        start(2, () -> secondHasRun = true);
        // A slice of 10 ms begins with each third sleep, and ends in the middle of a spin.
        for (int round = 0; round < 7; round++) {
            Thread.sleep(1);
            spin(3_000_000);
        }
        System.out.println(secondHasRun);
    }
}
