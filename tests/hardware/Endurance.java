import barebean.DigitalInput;
import barebean.Edge;
import barebean.I2c;
import barebean.Interrupts;
import barebean.Registers;
import barebean.Subscription;
import barebean.Timers;
import barebean.Uart;
import barebean.Watchdog;
import barebean.devices.Tmp105;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Random;

/**
 * Keeps threads, timers, interrupts and the collector busy on the lm3s6965evb. The arguments are how many
 * reports to print, and the seconds between them. A hardware timer that the VM knows nothing of is the yardstick.
 */
public class Endurance {
    private static final long SECOND = 1_000_000_000;
    private static final int TIMER0_IRQ = 19;
    private static final int TIMER0_CLOCK = 1 << 16;
    private static final Registers TIMER0 = Registers.at(0x40030000, 0x40);

    private static final Random RANDOM = new Random(1);
    private static final ArrayDeque<int[]> QUEUE = new ArrayDeque<>();
    private static final int[][] KEPT = new int[16][];

    private static long start;
    private static volatile int interrupts;
    private static volatile int edges;
    private static volatile int produced;
    private static volatile int consumed;
    private static volatile int chores;
    private static volatile int faults;
    private static volatile long worstDrift;

    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> {
            e.printStackTrace();
            System.exit(1);
        });
        Subscription edgeListener = DigitalInput.open("PB0").onEdge(Edge.BOTH, Endurance::countEdge);
        startThread(Endurance::consume);
        startThread(Endurance::doChores);
        startYardstick();
        Subscription timer = Timers.everyMillis(700, Endurance::produce);
        for (int report = 1; report <= Integer.parseInt(args[0]); report++) {
            // Between two of the other threads' events.
            sleepUntil(start + report * Integer.parseInt(args[1]) * SECOND + SECOND / 20);
            long heap = heapInUse();
            int lost = edgeListener.lostEvents() + timer.lostEvents();
            System.out.println("interrupts=" + interrupts + " edges=" + edges + " produced=" + produced
                    + " consumed=" + consumed + " chores=" + chores + " faults=" + faults + " lost=" + lost
                    + " drift=" + worstDrift + " heap=" + heap);
        }
        System.exit(0);
    }

    private static void startYardstick() {
        Registers.at(0x400FE104, 4).modify(0, TIMER0_CLOCK, TIMER0_CLOCK);
        Interrupts.attach(TIMER0_IRQ, () -> {
            long drift = System.nanoTime() - start - ++interrupts * SECOND;
            TIMER0.write(0x24, 1);
            worstDrift = Math.max(worstDrift, Math.abs(drift));
            Wire.pulse(0, 2);
        });
        // Periodic, interrupting, once a second, on.
        TIMER0.write(0x04, 2);
        TIMER0.write(0x18, 1);
        TIMER0.write(0x28, 50_000_000);
        start = System.nanoTime();
        TIMER0.write(0x0c, 1);
    }

    private static void countEdge(boolean high) {
        check(high == (edges++ % 2 == 0));
    }

    private static void produce() {
        int[] message = new int[2 + RANDOM.nextInt(200)];
        message[0] = message[message.length - 1] = produced++;
        synchronized (QUEUE) {
            QUEUE.add(message);
            QUEUE.notify();
        }
    }

    private static void consume() throws InterruptedException {
        synchronized (QUEUE) {
            while (true) {
                while (QUEUE.isEmpty()) {
                    QUEUE.wait();
                }
                check(QUEUE.peek()[0] == consumed);
                int place = RANDOM.nextInt(KEPT.length);
                int[] old = KEPT[place];
                check(old == null || old[0] == old[old.length - 1]);
                KEPT[place] = QUEUE.remove();
                consumed++;
            }
        }
    }

    /** Every ten seconds: a thread's whole life, a timer's, a bus opened and closed, a UART, and an exception. */
    private static void doChores() throws InterruptedException, IOException {
        Watchdog watchdog = Watchdog.start(15_000);
        Uart uart = Uart.open(115200);
        while (true) {
            sleepUntil(start + (chores + 1) * 10 * SECOND - SECOND / 4);
            startThread(() -> {
                try (I2c bus = I2c.open()) {
                    check(new Tmp105(bus).readMilliCelsius() == 21_500);
                }
            }).join();
            Timers.afterMillis(1, watchdog::feed);
            uart.output().write(("chore " + chores + "\n").getBytes());
            try {
                check(Integer.parseInt("x" + chores) == 0);
            } catch (NumberFormatException expected) {
                chores++;
            }
        }
    }

    private static Thread startThread(Attempt.Action action) {
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        thread.start();
        return thread;
    }

    private static void sleepUntil(long time) throws InterruptedException {
        long nanos = time - System.nanoTime();
        Thread.sleep(nanos / 1_000_000, (int) (nanos % 1_000_000));
    }

    private static long heapInUse() {
        Arrays.fill(KEPT, null);
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static void check(boolean condition) {
        faults += condition ? 0 : 1;
    }
}
