import java.util.concurrent.Semaphore;

/** Prints what only Barebean promises: strict priorities, inherited through chains of monitors. */
public class Priorities {
    static final StringBuffer LOG = new StringBuffer();

    interface Action {
        void run() throws InterruptedException;
    }

    static Thread start(int priority, Action action) {
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
        thread.setPriority(priority);
        thread.start();
        return thread;
    }

    static void report(String name, Thread... threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(name + ":" + LOG);
        LOG.setLength(0);
    }

    static void spin(int millis) {
        for (long end = System.nanoTime() + millis * 1_000_000L; System.nanoTime() < end;) {
            Thread.yield();
        }
    }

    static void strict() throws InterruptedException {
        Thread low = start(2, () -> LOG.append(" low"));
        Thread high = start(8, () -> LOG.append(" high"));
        spin(25);
        LOG.append(" main");
        report("strict", low, high);
        Thread raised = start(2, () -> LOG.append(" raised"));
        LOG.append(" before");
        raised.setPriority(7);
        LOG.append(" after");
        report("raising", raised);
    }

    static void wakeOrder() throws InterruptedException {
        Object lock = new Object();
        Semaphore permits = new Semaphore(0);
        int[] priorities = {6, 9, 7};
        Thread[] threads = new Thread[3];
        synchronized (lock) {
            for (int i = 0; i < 3; i++) {
                int own = priorities[i];
                threads[i] = start(own, () -> append(lock, " " + own));
                while (threads[i].getState() != Thread.State.BLOCKED) {
                    Thread.sleep(1);
                }
            }
        }
        report("monitor", threads);
        for (int i = 0; i < 3; i++) {
            int own = priorities[i];
            threads[i] = start(own, () -> {
                permits.acquire();
                LOG.append(" " + own);
            });
        }
        for (int i = 0; i < 3; i++) {
            permits.release();
        }
        report("semaphore", threads);
    }

    static void append(Object lock, String text) {
        synchronized (lock) {
            LOG.append(text);
        }
    }

    /** Main holds what the urgent thread needs, directly or through a go-between, so the busy one must wait. */
    static void inheritance(String name, boolean chained) throws InterruptedException {
        Object inner = new Object();
        Object outer = chained ? new Object() : inner;
        Thread between;
        Thread urgent;
        Thread busy;
        synchronized (inner) {
            between = start(6, () -> {
                if (chained) {
                    synchronized (outer) {
                        append(inner, " between");
                    }
                }
            });
            urgent = start(9, () -> append(outer, " urgent"));
            busy = start(7, () -> LOG.append(" busy"));
            spin(25);
            LOG.append(" owner at " + Thread.currentThread().getPriority());
        }
        LOG.append(" released");
        report(name, between, urgent, busy);
    }

    public static void main(String[] args) throws InterruptedException {
        strict();
        wakeOrder();
        inheritance("inherited", false);
        inheritance("chained", true);
    }
}
