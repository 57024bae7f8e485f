import java.util.ArrayList;
import java.util.List;

/** Mutual exclusion, reentry, wait and notify, and what misuse of a monitor throws. */
public class Monitors extends NumberedChecks {
    static int counter;
    static int turn;

    static synchronized void bump() {
        int old = counter;
        Thread.yield();
        counter = old + 1;
    }

    static synchronized void fail() {
        throw new IllegalStateException("inside");
    }

    static int nest(Object lock, int depth) throws InterruptedException {
        synchronized (lock) {
            if (depth > 0) {
                return nest(lock, depth - 1) + 1;
            }
            lock.wait(1);
            return Thread.holdsLock(lock) ? 0 : -1000;
        }
    }

    public static void main(String[] args) throws Exception {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            threads.add(start(() -> {
                for (int j = 0; j < 100; j++) {
                    bump();
                }
            }));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        show(() -> counter);
        act(Monitors::fail);
        show(() -> Thread.holdsLock(Monitors.class));
        for (Object lock : new Object[] {new Object(), "a literal", Monitors.class, new int[1]}) {
            show(() -> nest(lock, 40) + " " + Thread.holdsLock(lock));
            kind(() -> {
                lock.wait();
                return null;
            });
            kind(() -> {
                lock.notifyAll();
                return null;
            });
        }
        Object baton = new Object();
        act(() -> baton.wait(-1));
        StringBuilder order = new StringBuilder();
        threads.clear();
        for (int i = 2; i >= 0; i--) {
            int own = i;
            threads.add(start(() -> {
                for (int round = 0; round < 4; round++) {
                    synchronized (baton) {
                        while (turn % 3 != own) {
                            baton.wait();
                        }
                        order.append(own);
                        turn++;
                        if (round == 1) {
                            System.gc();
                        }
                        baton.notifyAll();
                    }
                }
            }));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        show(() -> order);
        int[] tickets = {0};
        threads.clear();
        for (int i = 0; i < 3; i++) { threads.add(start(() -> { synchronized (baton) { while (tickets[0] == 0) {
baton.wait();
        }
        tickets[0]--;
    }
}));
awaitState(threads.get(i), Thread.State.WAITING);
}
for (int left = 2; left >= 0; left--) {
    synchronized (baton) {
        tickets[0]++;
        baton.notify();
    }
    while (threads.stream().filter(Thread::isAlive).count() > left) {
        Thread.sleep(1);
    }
    show(() -> threads.stream().filter(thread -> thread.getState() == Thread.State.WAITING).count());
}
long before = System.nanoTime();
synchronized (baton) {
    baton.wait(20);
}
show(() -> System.nanoTime() - before >= 19_000_000);
}
}
