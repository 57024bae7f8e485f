import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.Exchanger;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Locks, conditions, latches, barriers, semaphores and blocking queues, with timeouts and interrupts. */
public class Synchronizers extends NumberedChecks {
    static final TimeUnit MS = TimeUnit.MILLISECONDS;

    static Thread waiting(Action action) throws InterruptedException {
        Thread thread = start(action);
        awaitState(thread, Thread.State.WAITING);
        return thread;
    }

    static void interrupt(Action action) throws InterruptedException {
        Thread thread = waiting(() -> act(action));
        thread.interrupt();
        thread.join();
    }

    static void joinAll(List<Thread> threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
        threads.clear();
    }

    static void locks() throws Exception {
        ReentrantLock lock = new ReentrantLock(true);
        Condition ready = lock.newCondition();
        act(lock::unlock);
        act(ready::signal);
        act(ready::await);
        lock.lock();
        lock.lock();
        show(()
                        -> lock.getHoldCount() + " " + lock.isLocked() + ready.await(2, MS)
                        + (ready.awaitNanos(1000) <= 0) + lock.getHoldCount());
        start(() -> show(() -> lock.tryLock() + " " + lock.tryLock(2, MS) + lock.isHeldByCurrentThread()))
                .join();
        interrupt(lock::lockInterruptibly);
        List<Thread> threads = new ArrayList<>();
        StringBuilder order = new StringBuilder();
        for (int i = 0; i < 3; i++) {
            int own = i;
            threads.add(waiting(() -> {
                lock.lock();
                order.append(own);
                ready.awaitUninterruptibly();
                order.append(own).append(Thread.interrupted());
                lock.unlock();
            }));
        }
        show(lock::getQueueLength);
        lock.unlock();
        lock.unlock();
        lock.lock();
        show(() -> order + " " + lock.getWaitQueueLength(ready));
        ready.signal();
        lock.unlock();
        threads.get(0).join();
        lock.lock();
        ready.signal();
        lock.unlock();
        threads.get(1).join();
        threads.get(2).interrupt();
        lock.lock();
        ready.signalAll();
        lock.unlock();
        joinAll(threads);
        show(() -> order);
        interrupt(() -> {
            lock.lock();
            try {
                ready.await();
            } finally {
                lock.unlock();
            }
        });
        ReentrantReadWriteLock both = new ReentrantReadWriteLock();
        both.readLock().lock();
        start(() -> {
            show(()
                            -> both.readLock().tryLock() + " " + both.writeLock().tryLock()
                            + both.getReadLockCount());
            both.readLock().unlock();
        }).join();
        threads.add(waiting(() -> {
            both.writeLock().lock();
            both.readLock().lock();
            show(() -> "writer " + both.isWriteLocked());
            both.writeLock().unlock();
            both.readLock().unlock();
        }));
        threads.add(waiting(() -> {
            both.readLock().lock();
            show(() -> "late reader");
            both.readLock().unlock();
        }));
        both.readLock().lock();
        show(both::getReadHoldCount);
        both.readLock().unlock();
        both.readLock().unlock();
        joinAll(threads);
        act(both.readLock()::unlock);
    }

    static void counters() throws Exception {
        CountDownLatch latch = new CountDownLatch(2);
        show(() -> new CountDownLatch(-1));
        show(() -> latch.await(1, MS));
        interrupt(latch::await);
        Thread thread = waiting(latch::await);
        for (int i = 0; i < 3; i++) {
            latch.countDown();
        }
        thread.join();
        show(() -> latch.getCount() + " " + latch.await(0, MS));
        Semaphore permits = new Semaphore(2);
        show(() -> permits.tryAcquire(3) + " " + permits.tryAcquire(2) + permits.tryAcquire(1, MS));
        interrupt(permits::acquire);
        thread = waiting(() -> permits.acquire(2));
        permits.release();
        show(permits::getQueueLength);
        permits.release(4);
        thread.join();
        show(() -> permits.drainPermits() + " " + permits.availablePermits());
        act(() -> permits.release(-1));
        AtomicInteger trips = new AtomicInteger();
        AtomicInteger indexes = new AtomicInteger();
        CyclicBarrier barrier = new CyclicBarrier(3, trips::incrementAndGet);
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            threads.add(start(() -> {
                for (int j = 0; j < 4; j++) {
                    indexes.addAndGet(barrier.await());
                }
            }));
        }
        joinAll(threads);
        show(() -> trips + " " + indexes);
        String[] seen = {null};
        thread = waiting(() -> {
            try {
                barrier.await();
            } catch (BrokenBarrierException e) {
                seen[0] = e.toString();
            }
        });
        show(barrier::getNumberWaiting);
        show(() -> barrier.await(1, MS));
        thread.join();
        show(() -> seen[0] + barrier.isBroken());
        show(barrier::await);
        barrier.reset();
        show(barrier::isBroken);
        interrupt(barrier::await);
        show(barrier::isBroken);
        Exchanger<String> exchanger = new Exchanger<>();
        show(() -> exchanger.exchange("alone", 1, MS));
        thread = start(() -> seen[0] = exchanger.exchange("left"));
        show(() -> exchanger.exchange(null));
        thread.join();
        show(() -> seen[0]);
    }

    record Alarm(String name, long due) implements Delayed {
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            return Long.compare(due, ((Alarm) other).due);
        }
    }

    static void queues() throws Exception {
        for (BlockingQueue<Integer> queue : List.<BlockingQueue<Integer>>of(new ArrayBlockingQueue<>(2),
                     new LinkedBlockingQueue<>(3), new LinkedBlockingDeque<>(1),
                     new PriorityBlockingQueue<>(), new SynchronousQueue<>())) {
            show(() -> queue.poll(1, MS) + " " + queue.remainingCapacity());
            interrupt(queue::take);
            Thread producer = start(() -> {
                for (int i = 0; i < 12; i++) {
                    queue.put(i);
                }
            });
            List<Integer> taken = new ArrayList<>();
            while (taken.size() < 12) {
                taken.add(queue.take());
            }
            producer.join();
            show(()
                            -> "" + queue.offer(1) + queue.offer(2, 1, MS) + queue.offer(3, 1, MS)
                            + queue.drainTo(taken, 2) + taken + queue);
        }
        BlockingDeque<String> deque = new LinkedBlockingDeque<>(2);
        deque.putFirst("a");
        deque.putFirst("b");
        interrupt(() -> deque.putLast("c"));
        show(() -> deque.takeLast() + deque.pollFirst(1, MS) + deque.pollLast(1, MS));
        DelayQueue<Alarm> alarms = new DelayQueue<>();
        long now = System.nanoTime();
        alarms.put(new Alarm("never", now + TimeUnit.DAYS.toNanos(1)));
        show(() -> alarms.poll() + " " + alarms.poll(1, MS) + alarms.peek().name());
        start(() -> alarms.put(new Alarm("soon", now + MS.toNanos(10))));
        show(() -> alarms.take().name() + (System.nanoTime() - now >= MS.toNanos(10)));
    }

    public static void main(String[] args) throws Exception {
        locks();
        counters();
        queues();
    }
}
