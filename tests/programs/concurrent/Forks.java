// test: skip stress
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.TimeUnit;

/** Tasks that divide their work. */
public class Forks {
    @SuppressWarnings("serial")
    static class Sum extends RecursiveTask<Long> {
        final int from;
        final int to;

        Sum(int from, int to) {
            this.from = from;
            this.to = to;
        }

        @Override
        protected Long compute() {
            if (to - from == 1) {
                return 1000L / from;
            }
            ForkJoinTask<Long> left = new Sum(from, (from + to) / 2).fork();
            return new Sum((from + to) / 2, to).invoke() + left.join();
        }
    }

    public static void main(String[] args) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(2);
        System.out.println(pool.invoke(new Sum(1, 500)) + " " + ForkJoinPool.commonPool().submit(() -> "called").get());
        ForkJoinTask<Long> failing = pool.submit(new Sum(0, 9));
        try {
            failing.get();
        } catch (ExecutionException e) {
            System.out.println(e.getCause().getClass() + " " + failing.isCompletedAbnormally());
        }
        Sum unwanted = new Sum(1, 2);
        System.out.println(unwanted.cancel(false) + " " + unwanted.getException());
        pool.shutdown();
        System.out.println(pool.awaitTermination(20, TimeUnit.SECONDS) + " " + pool.getParallelism());
    }
}
