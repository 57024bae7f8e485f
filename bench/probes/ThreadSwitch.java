// bench: --board lm3s6965evb -Xint
import java.util.concurrent.locks.LockSupport;

/** The instructions for each switch between two threads that run the same loop, with the loop's own. */
public class ThreadSwitch {
    private static final int TURNS = 2000;
    private static final Object LOCK = new Object();
    private static final Thread[] PAIR = new Thread[2];

    public static void main(String[] args) throws InterruptedException {
        System.out.println("A thread switch, by yield: instructions | " + measure(ThreadSwitch::yielding) + " | <= 300");
        System.out.println("An unpark, a park and a switch: instructions | " + measure(ThreadSwitch::parking));
        System.out.println("A notify, a wait and a switch: instructions | " + measure(ThreadSwitch::notifying));
    }

    private static long measure(Runnable loop) throws InterruptedException {
        // The first run translates the methods.
        time(loop);
        return time(loop) / (2 * TURNS);
    }

    private static long time(Runnable loop) throws InterruptedException {
        PAIR[0] = new Thread(loop);
        PAIR[1] = new Thread(loop);
        PAIR[0].start();
        PAIR[1].start();
        long start = System.nanoTime();
        PAIR[0].join();
        PAIR[1].join();
        return System.nanoTime() - start;
    }

    private static void yielding() {
        for (int i = 0; i < TURNS; i++) {
            Thread.yield();
        }
    }

    private static void parking() {
        boolean isFirst = Thread.currentThread() == PAIR[0];
        Thread other = PAIR[isFirst ? 1 : 0];
        if (isFirst) {
            LockSupport.park();
        }
        for (int i = 0; i < TURNS; i++) {
            LockSupport.unpark(other);
            LockSupport.park();
        }
        LockSupport.unpark(other);
    }

    private static void notifying() {
        Object lock = LOCK;
        synchronized (lock) {
            try {
                for (int i = 0; i < TURNS; i++) {
                    lock.notify();
                    lock.wait();
                }
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            lock.notify();
        }
    }
}
