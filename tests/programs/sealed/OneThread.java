import java.util.concurrent.locks.LockSupport;

/** All that a program can see of the scheduler without starting a thread. A sealed image then has a smaller one. */
// test: boards microbit:sealed
public class OneThread {
    interface Step {
        void run() throws InterruptedException;
    }

    static void attempt(String name, long leastMillis, Step step) {
        long start = System.nanoTime();
        try {
            step.run();
            System.out.println(name + ": " + (System.nanoTime() - start >= leastMillis * 1_000_000));
        } catch (InterruptedException | RuntimeException e) {
            System.out.println(name + ": " + e);
        }
    }

    public static void main(String[] arguments) {
        Thread main = Thread.currentThread();
        // Once this is collected, the lock moves.
        int[] garbage = new int[16];
        Object lock = new Object();
        garbage = null;
        attempt("sleep", 5, () -> Thread.sleep(5));
        attempt("no sleep", 0, () -> Thread.sleep(0));
        attempt("negative", 0, () -> Thread.sleep(-1));
        attempt("nanos", 0, () -> Thread.sleep(0, 1_000_000));
        attempt("wait without", 0, () -> lock.wait(1));
        attempt("notify without", 0, lock::notify);
        synchronized (lock) {
            synchronized (lock) {
                System.gc();
                lock.notifyAll();
                attempt("wait", 5, () -> lock.wait(5));
                attempt("negative nanos", 0, () -> lock.wait(1, -1));
                main.interrupt();
                attempt("interrupted wait", 0, lock::wait);
            }
            System.out.println(Thread.holdsLock(lock));
        }
        System.out.println(Thread.holdsLock(lock));
        main.interrupt();
        attempt("interrupted sleep", 0, () -> Thread.sleep(Long.MAX_VALUE));
        attempt("join", 3, () -> main.join(3));
        LockSupport.unpark(main);
        attempt("permit", 0, LockSupport::park);
        attempt("park", 0, () -> LockSupport.parkNanos(1_000_000));
        LockSupport.unpark(main);
        attempt("permit after a park", 0, LockSupport::park);
        main.setPriority(7);
        Thread.yield();
        Thread unstarted = new Thread();
        unstarted.interrupt();
        System.out.println(main.getState() + " " + main.getPriority() + " " + main.getName() + " " + main.isAlive());
        System.out.println(unstarted.getState() + " " + unstarted.getName() + " " + unstarted.isInterrupted());
    }
}
