import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

// test: skip stress
/** Threads that never wait still take turns, and the atomics lose nothing when they do. */
public class TimeSlices extends NumberedChecks {
    static volatile int turn;
    static volatile boolean over;

    static int depth(int levels) {
        return levels == 0 ? 0 : depth(levels - 1) + 1;
    }

    static boolean isStoppedEarly(int[] cells) {
        int round = 0;
        while (!over && round < cells.length + 2_000_000_000) {
            round++;
        }
        return round < 2_000_000_000;
    }

    public static void main(String[] args) throws Exception {
        AtomicInteger ints = new AtomicInteger();
        AtomicLong longs = new AtomicLong();
        AtomicReference<Integer> boxes = new AtomicReference<>(0);
        LongAdder adder = new LongAdder();
        Map<Integer, Integer> map = new ConcurrentHashMap<>();
        Lock lock = new ReentrantLock();
        int[] locked = {0};
        int[] rounds = new int[3];
        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            int own = i;
            threads[i] = start(() -> {
                while (turn < 9) {
                    ints.incrementAndGet();
                    longs.addAndGet(1L << 31);
                    boxes.updateAndGet(x -> x + 1);
                    adder.increment();
                    map.merge(rounds[own] % 50, 1, Integer::sum);
                    lock.lock();
                    locked[0] = locked[0] + depth(1);
                    lock.unlock();
                    rounds[own]++;
                    if (turn % 3 == own) {
                        turn++;
                    }
                }
            });
        }
        for (Thread thread : threads) {
            thread.join();
        }
        int total = rounds[0] + rounds[1] + rounds[2];
        System.out.println(List.of(ints.get() == total, longs.get() == (long) total << 31,
                boxes.get() == total, adder.sum() == total, locked[0] == total,
                map.values().stream().mapToInt(x -> x).sum() == total));
        Thread spinner = start(() -> {
            while (!over) {
                continue;
            }
        });
        Thread counter = start(() -> System.out.println(isStoppedEarly(new int[total & 7])));
        Thread.sleep(3);
        over = true;
        spinner.join();
        counter.join();
        System.out.println("a sleeper woke beside a spinner");
    }
}
