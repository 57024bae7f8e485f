// bench: --sealed
import barebean.Subscription;
import barebean.Timers;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** The size of each job is its number of threads. Starting and joining them counts too. */
public class Waiting {
    private static final int THREADS = 30;

    /** Has each thread run until it waits, with its number, and then has this one end their waits. */
    private static void crowd(int size, Growth.Job member, Growth.Job release) throws Exception {
        Thread[] threads = new Thread[size];
        for (int i = 0; i < size; i++) {
            int number = i;
            threads[i] = new Thread(() -> {
                try {
                    member.run(number);
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
            });
            threads[i].start();
        }
        Thread.yield();
        for (int i = 0; i < size; i++) {
            release.run(i);
            Thread.yield();
        }
        for (Thread thread : threads) {
            thread.join();
        }
    }

    private static void semaphore(int size) throws Exception {
        Semaphore permits = new Semaphore(0);
        crowd(size, i -> permits.acquire(), i -> permits.release());
    }

    private static void condition(int size) throws Exception {
        Lock lock = new ReentrantLock();
        Condition turn = lock.newCondition();
        crowd(size, i -> {
            lock.lock();
            turn.await();
            lock.unlock();
        }, i -> {
            lock.lock();
            turn.signal();
            lock.unlock();
        });
    }

    private static void readers(int size) throws Exception {
        Lock lock = new ReentrantReadWriteLock().readLock();
        CountDownLatch all = new CountDownLatch(size);
        crowd(size, i -> {
            lock.lock();
            all.await();
            lock.unlock();
        }, i -> all.countDown());
    }

    private static void takers(int size, BlockingQueue<Integer> queue) throws Exception {
        crowd(size, i -> queue.poll(1 + i * 37 % 100, TimeUnit.HOURS), queue::put);
    }

    /** Each holds a monitor of its own too, and takes one of three priorities. */
    private static void contenders(int size) throws Exception {
        Object shared = new Object();
        crowd(size, i -> {
            Thread.currentThread().setPriority(Thread.NORM_PRIORITY - i % 3);
            for (int turn = 0; turn < 5; turn++) {
                synchronized (new Object()) {
                    synchronized (shared) {
                        Thread.yield();
                    }
                }
            }
        }, i -> {});
    }

    private static void notified(int size) throws Exception {
        boolean[][] gates = new boolean[size][1];
        crowd(size, i -> {
            synchronized (gates[i]) {
                while (!gates[i][0]) {
                    gates[i].wait();
                }
            }
        }, i -> {
            synchronized (gates[i]) {
                gates[i][0] = true;
                gates[i].notify();
            }
        });
    }

    private static void pool(int size) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(size);
        for (int i = 0; i < 3 * size; i++) {
            pool.execute(Thread::yield);
        }
        pool.shutdown();
        pool.awaitTermination(1, TimeUnit.HOURS);
    }

    private static void closing(int size) {
        Subscription[] timers = new Subscription[size];
        for (int i = 0; i < size; i++) {
            timers[i] = Timers.everyMillis(100_000 + i * 37 % 100, () -> {});
        }
        for (Subscription timer : timers) {
            timer.close();
        }
    }

    /** Time asleep would count, so each timer is due a little after it starts, and this thread spins. */
    private static void ticking(int size) {
        Subscription[] sleepers = new Subscription[size];
        for (int i = 0; i < size; i++) {
            sleepers[i] = Timers.afterMillis(100_000 + i, () -> {});
        }
        for (int i = 0; i < size; i++) {
            Subscription timer = Timers.afterMicros(10, () -> {});
            while (timer.isOpen()) {
                continue;
            }
        }
        for (Subscription timer : sleepers) {
            timer.close();
        }
    }

    public static void main(String[] args) throws Exception {
        Growth.report("Threads that wait for a Semaphore", THREADS, Waiting::semaphore);
        Growth.report("Threads that wait on a Condition", THREADS, Waiting::condition);
        Growth.report("Threads that share a read lock", THREADS, Waiting::readers);
        Growth.report("Threads that poll a BlockingQueue, with time-outs", THREADS,
                size -> takers(size, new ArrayBlockingQueue<>(4)));
        Growth.report("The same on a SynchronousQueue", THREADS, size -> takers(size, new SynchronousQueue<>()));
        Growth.report("Threads that contend while holding a monitor", THREADS, Waiting::contenders);
        Growth.report("Threads that each wait on another object", THREADS, Waiting::notified);
        Growth.report("Threads of a pool", THREADS, Waiting::pool);
        Growth.report("Timers, started and closed", THREADS, Waiting::closing);
        Growth.report("Timers that fire among as many that wait", THREADS, Waiting::ticking);
    }
}
