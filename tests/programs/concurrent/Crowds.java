// test: skip stress
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Many threads wait at once, some give up, and no wake-up is lost. */
public class Crowds extends NumberedChecks {
    static final int CROWD = 24;
    static final List<Integer> ORDER = Collections.synchronizedList(new ArrayList<>());

    interface Member {
        void run(int number) throws Exception;
    }

    static class Reducible extends Semaphore {
        private static final long serialVersionUID = 1;

        Reducible(int permits) {
            super(permits);
            reducePermits(1);
        }
    }

    /** With `inTurn`, each waits before the next starts. */
    static Thread[] crowd(boolean inTurn, Member member) throws InterruptedException {
        Thread[] threads = new Thread[CROWD];
        for (int i = 0; i < CROWD; i++) {
            int number = i;
            threads[i] = new Thread(() -> {
                try {
                    member.run(number);
                } catch (Exception e) {
                    ORDER.add(-number);
                }
            });
            threads[i].setPriority(1 + i * 7 % 10);
            threads[i].start();
            if (inTurn) {
                awaitState(threads[i], Thread.State.WAITING);
            }
        }
        return threads;
    }

    static void finish(Thread[] threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(ORDER);
        ORDER.clear();
    }

    static String state(Object object) {
        return object.toString().substring(object.toString().indexOf('['));
    }

    public static void main(String[] args) throws Exception {
        fairSemaphore();
        conditions();
        for (BlockingQueue<Integer> queue : List.<BlockingQueue<Integer>>of(new ArrayBlockingQueue<>(1),
                     new ArrayBlockingQueue<>(2, true), new LinkedBlockingDeque<>(2), new SynchronousQueue<>())) {
            handOver(queue);
        }
        readersAndWriters(false);
        readersAndWriters(true);
        monitors();
        locals();
        try {
            System.out.println(new Reducible(Integer.MIN_VALUE));
        } catch (Error e) {
            System.out.println(e);
        }
    }

    static void fairSemaphore() throws Exception {
        Semaphore turn = new Semaphore(0, true);
        Thread[] threads = crowd(true, number -> {
            turn.acquire();
            ORDER.add(number);
            turn.release();
        });
        for (int i : new int[] {0, 5, 6, CROWD - 1}) {
            threads[i].interrupt();
            threads[i].join();
        }
        show(turn::getQueueLength);
        turn.release();
        finish(threads);
    }

    static void conditions() throws Exception {
        ReentrantLock lock = new ReentrantLock(true);
        Condition condition = lock.newCondition();
        Thread[] threads = crowd(true, number -> {
            lock.lock();
            try {
                condition.await();
                ORDER.add(number);
            } finally {
                lock.unlock();
            }
        });
        lock.lock();
        show(() -> condition.awaitUntil(new Date(Long.MIN_VALUE)));
        condition.signal();
        show(() -> lock.getQueueLength() + " " + lock.getWaitQueueLength(condition));
        condition.signalAll();
        lock.unlock();
        finish(threads);
    }

    static void handOver(BlockingQueue<Integer> queue) throws Exception {
        AtomicInteger sum = new AtomicInteger();
        finish(crowd(false, number -> {
            for (int i = 1; i <= 8; i++) {
                if (number % 4 == 0) {
                    queue.put(i);
                } else if (number % 4 == 1) {
                    sum.addAndGet(queue.take());
                } else if (number % 4 == 2) {
                    while (!queue.offer(i, 1, TimeUnit.MILLISECONDS)) {
                        Thread.sleep(1);
                    }
                } else {
                    Integer taken;
                    while ((taken = queue.poll(5, TimeUnit.MILLISECONDS)) == null) {
                        continue;
                    }
                    sum.addAndGet(taken);
                }
            }
        }));
        show(sum::get);
    }

    static void readersAndWriters(boolean fair) throws Exception {
        ReentrantReadWriteLock lock = new ReentrantReadWriteLock(fair);
        int[] pair = new int[2];
        finish(crowd(false, number -> {
            Lock side = number % 3 == 0 ? lock.writeLock() : lock.readLock();
            for (int i = 0; i < 3; i++) {
                side.lock();
                side.lock();
                pair[0] += number % 3 == 0 ? 1 : 0;
                Thread.sleep(1);
                pair[1] += number % 3 == 0 ? 1 : 0;
                if (pair[0] != pair[1]) {
                    ORDER.add(number);
                }
                side.unlock();
                side.unlock();
            }
        }));
        lock.writeLock().lock();
        lock.readLock().lock();
        show(() -> pair[1] + state(lock) + state(lock.readLock()) + state(lock.writeLock()));
    }

    /** Each holds a monitor of its own, and waits on another, while the collector moves them all. */
    static void monitors() throws Exception {
        boolean[][] gates = new boolean[CROWD][];
        for (int i = 0; i < CROWD; i++) {
            ORDER.add(new int[i].length);
            gates[i] = new boolean[1];
        }
        ORDER.clear();
        Thread[] threads = crowd(true, number -> {
            synchronized (new Object()) {
                synchronized (gates[number]) {
                    while (!gates[number][0]) {
                        gates[number].wait();
                    }
                }
                ORDER.add(number);
            }
        });
        for (int i = 0; i < CROWD; i++) {
            int next = i * 7 % CROWD;
            System.gc();
            synchronized (gates[next]) {
                gates[next][0] = true;
                gates[next].notify();
            }
            threads[next].join();
        }
        finish(threads);
    }

    static void locals() throws Exception {
        List<ThreadLocal<Integer>> locals = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            locals.add(i % 2 == 0 ? new InheritableThreadLocal<>() : new ThreadLocal<>());
            locals.get(i).set(i);
            new ThreadLocal<Integer>().set(i);
            if (i % 3 == 0) {
                locals.get(i / 3).remove();
            }
        }
        System.gc();
        Action list = () -> show(() -> locals.stream().map(ThreadLocal::get).toList());
        start(list).join();
        list.run();
    }
}
