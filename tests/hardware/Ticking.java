import barebean.Subscription;
import barebean.Timers;

/** Timers, with a less urgent thread that never waits in the first part. */
public class Ticking {
    private static volatile int ticks;
    private static long latest;

    public static void main(String[] args) throws InterruptedException {
        long start = System.nanoTime();
        Subscription steady = Timers.everyMicros(250, () -> {
            latest = Math.max(latest, System.nanoTime() - start - ++ticks * 250_000L);
        });
        while (ticks < 20) {
            Thread.yield();
        }
        Thread.sleep(500);
        steady.close();
        int expected = (int) ((System.nanoTime() - start) / 250_000);
        System.out.println("steady: " + (expected - ticks) + " missing, on time " + (latest < 100_000));

        System.out.println("late by 20 ticks: " + stall(20));
        System.out.println("late by 50 ticks: " + stall(50));

        ticks = 0;
        Subscription once = Timers.afterMillis(5, () -> ticks += 1);
        Timers.afterMillis(5, () -> ticks += 10).close();
        Timers.afterMillis(Long.MAX_VALUE, () -> ticks += 100).close();
        Thread.sleep(4);
        int early = ticks;
        Thread.sleep(20);
        System.out.println("once: " + early + " then " + ticks + ", open " + once.isOpen());
        Timers.afterMillis(1000, () -> System.out.println("a timer keeps the program alive"));
    }

    /** The first of 100 ticks keeps the listener for that many more periods. */
    private static String stall(int periods) throws InterruptedException {
        ticks = 0;
        try (Subscription timer = Timers.everyMillis(10, () -> {
            if (++ticks == 1) {
                Attempt.show("sleeping in a listener", () -> Thread.sleep(10 * periods + 2));
            }
        })) {
            Thread.sleep(1005);
            return ticks + " delivered, " + timer.lostEvents() + " lost";
        }
    }
}
