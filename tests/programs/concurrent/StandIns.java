import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A pool of one thread gets on while that thread waits for the pool's own tasks, and loses none as it stops. */
public class StandIns {
    static int descend(ForkJoinPool pool, int depth) {
        return depth == 0 ? 0 : 1 + CompletableFuture.supplyAsync(() -> descend(pool, depth - 1), pool).join();
    }

    /** Takes a task out of the queue just as the pool looks at it, as a worker might. */
    @SuppressWarnings("serial")
    static final class Raided extends LinkedBlockingQueue<Runnable> {
        Runnable taken;

        @Override
        public Object[] toArray() {
            Object[] seen = super.toArray();
            taken = poll();
            return seen;
        }
    }

    public static void main(String[] args) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(1);
        List<Callable<String>> tasks = List.of(() -> "" + 1 / args.length, () -> "second");
        System.out.println(pool.submit(() -> pool.invokeAny(tasks)).get());
        System.out.println(pool.submit(() -> descend(pool, 4)).get() + " " + pool.getParallelism());
        System.out.println(pool.awaitQuiescence(1, TimeUnit.MINUTES));
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));
        // A pool is closeable from Java 19 on.
        if (ForkJoinPool.commonPool() instanceof AutoCloseable common) {
            common.close();
        }

        Raided queue = new Raided();
        queue.add(() -> {});
        List<Runnable> left = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, queue).shutdownNow();
        System.out.println(left.size() + (queue.taken == null ? 0 : 1));
    }
}
