// bench: --sealed
import barebean.Store;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The size of each job is the number of things that something holds. */
public class Holding {
    private static void thin(int size, Collection<Integer> items) {
        for (int i = 0; i < size; i++) {
            items.add(i);
        }
        Growth.start();
        items.removeIf(n -> n % 2 == 1);
    }

    /** The tasks are overdue and in no order, and the timer's thread starts on them once all are there. */
    private static void timer(int size) throws InterruptedException {
        Timer timer = new Timer();
        CountDownLatch done = new CountDownLatch(size);
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        for (int i = 0; i < size; i++) {
            timer.schedule(new TimerTask() {
                @Override
                public void run() {
                    done.countDown();
                }
            }, new Date(i * 617 % size));
        }
        done.await();
        Thread.currentThread().setPriority(Thread.NORM_PRIORITY);
        timer.cancel();
    }

    private static void cancelling(int size) {
        ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1);
        pool.setRemoveOnCancelPolicy(true);
        List<Future<?>> futures = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            futures.add(pool.schedule(() -> {}, 1 + i * 617 % size, TimeUnit.HOURS));
        }
        futures.forEach(future -> future.cancel(false));
        pool.shutdown();
    }

    private static void forking(int size) {
        List<ForkJoinTask<?>> tasks = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            tasks.add(ForkJoinTask.adapt(() -> {}).fork());
        }
        tasks.forEach(ForkJoinTask::join);
    }

    private static void locals(int size) {
        List<ThreadLocal<Integer>> locals = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            locals.add(new ThreadLocal<>());
            locals.get(i).set(i);
        }
        locals.forEach(ThreadLocal::get);
        locals.forEach(ThreadLocal::remove);
    }

    private static void fill(int size) {
        Store.clear();
        Growth.start();
        for (int i = 0; i < size; i++) {
            Store.putInt("k" + i, i);
        }
    }

    private static void list(int size) {
        fill(size);
        Growth.start();
        for (String key : Store.keys()) {
            Store.get(key);
        }
    }

    public static void main(String[] args) throws Exception {
        Thread.sleep(10_000);
        Growth.report("ArrayDeque.removeIf", 300, size -> thin(size, new ArrayDeque<>()));
        Growth.report("LinkedBlockingQueue.removeIf", 300, size -> thin(size, new LinkedBlockingQueue<>()));
        Growth.report("Tasks of a java.util.Timer", 300, Holding::timer);
        Growth.report("Scheduled tasks, cancelled", 100, Holding::cancelling);
        Growth.report("Tasks that are forked and joined", 100, Holding::forking);
        Growth.report("ThreadLocals, set, read and removed", 100, Holding::locals);
        Growth.report("Filling the Store", 25, Holding::fill);
        Growth.report("Listing and reading the Store", 25, Holding::list);
    }
}
