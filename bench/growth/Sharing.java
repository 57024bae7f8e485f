// bench: --sealed
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The collections, futures and barriers of java.util.concurrent. */
public class Sharing {
    private static void churn(int size, Map<Integer, Integer> map) {
        for (int i = 0; i < size; i++) {
            map.put(i, i);
        }
        for (int i = 0; i < size; i++) {
            map.remove(i);
        }
    }

    private static void sublist(int size) {
        new CopyOnWriteArrayList<>(Collections.nCopies(size, 1)).subList(1, size).removeIf(n -> n == 1);
    }

    private static void heads(int size) {
        Queue<Integer> queue = new ConcurrentLinkedQueue<>(Collections.nCopies(size, 1));
        while (queue.iterator().hasNext()) {
            queue.poll();
        }
    }

    private static void futures(int size) {
        CompletableFuture<?>[] futures = new CompletableFuture<?>[size];
        for (int i = 0; i < size; i++) {
            futures[i] = new CompletableFuture<>();
        }
        CompletableFuture<?> any = CompletableFuture.anyOf(futures);
        CompletableFuture<?> both = CompletableFuture.allOf(futures).runAfterBoth(any, () -> {});
        for (CompletableFuture<?> future : futures) {
            future.complete(null);
        }
        both.join();
    }

    private static void stopping(int size) {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
        for (int i = 0; i < size; i++) {
            pool.schedule(() -> {}, 1 + i * 37 % 100, TimeUnit.HOURS);
        }
        pool.shutdownNow();
    }

    private static int descend(ForkJoinPool pool, int depth) {
        return depth == 0 ? 0 : CompletableFuture.supplyAsync(() -> descend(pool, depth - 1), pool).join();
    }

    private static void nested(int size) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(1);
        descend(pool, size);
        pool.shutdown();
        pool.awaitTermination(1, TimeUnit.HOURS);
    }

    /** Starts the threads, has the last step run in this one, and joins them. */
    private static void crowd(int size, Growth.Job member, Growth.Job last) throws Exception {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Thread thread = new Thread(() -> {
                try {
                    member.run(size);
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
            });
            threads.add(thread);
            thread.start();
        }
        Thread.yield();
        last.run(size);
        for (Thread thread : threads) {
            thread.join();
        }
    }

    private static void barrier(int size) throws Exception {
        CyclicBarrier barrier = new CyclicBarrier(size + 1);
        crowd(size, n -> barrier.await(), n -> barrier.await());
    }

    /** Each thread holds a monitor and waits for the one that the thread before it holds. */
    private static void chain(int size) throws Exception {
        Object[] latest = {new Object()};
        CountDownLatch end = new CountDownLatch(1);
        crowd(size, n -> {
            Object own = new Object();
            Object earlier = latest[0];
            latest[0] = own;
            synchronized (own) {
                synchronized (earlier) {
                    end.await();
                }
            }
        }, n -> end.countDown());
    }

    public static void main(String[] args) throws Exception {
        Growth.report("Keys of a ConcurrentHashMap", 200, size -> churn(size, new ConcurrentHashMap<>()));
        Growth.report("Keys of a ConcurrentSkipListMap", 200, size -> churn(size, new ConcurrentSkipListMap<>()));
        Growth.report("removeIf on a CopyOnWriteArrayList's sublist", 200, Sharing::sublist);
        Growth.report("Iterators that look at a concurrent queue's head", 200, Sharing::heads);
        Growth.report("Futures under allOf and anyOf", 100, Sharing::futures);
        Growth.report("Scheduled tasks at shutdownNow", 100, Sharing::stopping);
        Growth.report("Futures that join each other in one pool", 20, Sharing::nested);
        Growth.report("Threads at a CyclicBarrier", 30, Sharing::barrier);
        Growth.report("Threads in a chain of monitors", 30, Sharing::chain);
    }
}
