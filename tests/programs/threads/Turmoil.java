// test: heap 96k
import java.util.Random;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Threads of changing priorities wait, notify, interrupt and collect at random. Whatever the order, locks exclude,
 * nothing that is handed over is lost, and all end. The arguments are a seed, the threads, and the steps of each.
 */
public class Turmoil {
    static final class Room {
        Thread inside;
        int tickets;
    }

    static final Room[] ROOMS = {new Room(), new Room(), new Room(), new Room()};
    static final Room LOCKED_ROOM = new Room();
    static final Room WRITTEN_ROOM = new Room();
    static final ReentrantLock LOCK = new ReentrantLock();
    static final Condition CHANGED = LOCK.newCondition();
    static final ReentrantReadWriteLock PAGES = new ReentrantReadWriteLock();
    static final Semaphore PERMITS = new Semaphore(3);
    static final BlockingQueue<Integer> BUFFER = new ArrayBlockingQueue<>(2);
    static final BlockingQueue<Integer> HAND = new SynchronousQueue<>();
    static final AtomicInteger INTRUSIONS = new AtomicInteger();
    static final AtomicInteger UNDELIVERED = new AtomicInteger();
    static final AtomicInteger STEPS = new AtomicInteger();
    static Thread[] threads;

    static void disturb(Random random) {
        Thread other = threads[random.nextInt(threads.length)];
        switch (random.nextInt(12)) {
            case 0, 1 -> other.interrupt();
            case 2, 3, 4 -> other.setPriority(1 + random.nextInt(10));
            case 5 -> LockSupport.unpark(other);
            case 6, 7 -> LockSupport.parkNanos(1 + random.nextInt(200_000));
            case 8 -> {
                if (random.nextInt(8) == 0) {
                    System.gc();
                }
            }
            default -> Thread.yield();
        }
    }

    static void occupy(Room room, Random random) {
        INTRUSIONS.addAndGet(room.inside == null ? 0 : 1);
        room.inside = Thread.currentThread();
        disturb(random);
        INTRUSIONS.addAndGet(room.inside == Thread.currentThread() ? 0 : 1);
        room.inside = null;
    }

    /** Enters rooms in rising order, which makes chains of owners but no cycle. */
    static void nest(int number, Random random) {
        synchronized (ROOMS[number]) {
            occupy(ROOMS[number], random);
            int next = number + 1 + random.nextInt(2);
            if (next < ROOMS.length) {
                nest(next, random);
            }
        }
    }

    /** Each that takes a ticket returns it, so a wait without a limit ends unless a notification is lost. */
    static void borrow(Room room, Random random) throws InterruptedException {
        synchronized (room) {
            synchronized (room) {
                while (room.tickets == 1) {
                    room.wait(random.nextInt(2));
                }
            }
            room.tickets++;
            occupy(room, random);
        }
        disturb(random);
        synchronized (room) {
            room.tickets--;
            room.notifyAll();
        }
    }

    static void borrowUnderLock(Random random) throws InterruptedException {
        LOCK.lockInterruptibly();
        try {
            while (LOCKED_ROOM.tickets == 1) {
                if (random.nextBoolean()) {
                    CHANGED.await();
                } else {
                    CHANGED.awaitNanos(random.nextInt(200_000));
                }
            }
            LOCKED_ROOM.tickets++;
            occupy(LOCKED_ROOM, random);
        } finally {
            LOCK.unlock();
        }
        disturb(random);
        LOCK.lock();
        LOCKED_ROOM.tickets--;
        CHANGED.signal();
        LOCK.unlock();
    }

    static void pass(BlockingQueue<Integer> queue, Random random) throws InterruptedException {
        int value = 1 + random.nextInt(1000);
        if (random.nextBoolean()) {
            UNDELIVERED.addAndGet(queue.offer(value, value, TimeUnit.MICROSECONDS) ? value : 0);
        } else {
            Integer taken = queue.poll(value, TimeUnit.MICROSECONDS);
            UNDELIVERED.addAndGet(taken == null ? 0 : -taken);
        }
    }

    static void step(Random random) throws InterruptedException {
        switch (random.nextInt(10)) {
            case 0, 1 -> nest(random.nextInt(ROOMS.length), random);
            case 2, 3 -> borrow(ROOMS[random.nextInt(ROOMS.length)], random);
            case 4 -> borrowUnderLock(random);
            case 5 -> {
                int count = 1 + random.nextInt(3);
                PERMITS.acquire(count);
                disturb(random);
                PERMITS.release(count);
            }
            case 6 -> pass(BUFFER, random);
            case 7 -> pass(HAND, random);
            case 8 -> {
                PAGES.readLock().lockInterruptibly();
                disturb(random);
                INTRUSIONS.addAndGet(WRITTEN_ROOM.inside == null ? 0 : 1);
                PAGES.readLock().unlock();
            }
            default -> {
                PAGES.writeLock().lockInterruptibly();
                occupy(WRITTEN_ROOM, random);
                PAGES.writeLock().unlock();
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Random seeds = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        threads = new Thread[args.length > 1 ? Integer.parseInt(args[1]) : 12];
        int steps = args.length > 2 ? Integer.parseInt(args[2]) : 40;
        for (int i = 0; i < threads.length; i++) {
            Random random = new Random(seeds.nextLong());
            threads[i] = new Thread(() -> {
                for (int step = 0; step < steps; step++) {
                    try {
                        step(random);
                    } catch (InterruptedException expected) {
                        Thread.yield();
                    }
                    STEPS.incrementAndGet();
                }
            });
        }
        for (Thread thread : threads) {
            thread.start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        BUFFER.forEach(value -> UNDELIVERED.addAndGet(-value));
        System.out.println("steps missed " + (threads.length * steps - STEPS.get()) + ", intrusions " + INTRUSIONS
                + ", undelivered " + UNDELIVERED + ", permits " + PERMITS.availablePermits() + ", still queued "
                + (PERMITS.getQueueLength() + LOCK.getQueueLength() + PAGES.getQueueLength()));
    }
}
