import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Executors, futures and timers. */
public class Pools extends NumberedChecks {
    static final TimeUnit MS = TimeUnit.MILLISECONDS;

    static void finish(ExecutorService pool) throws InterruptedException {
        pool.shutdown();
        show(()
                        -> pool.awaitTermination(1, TimeUnit.MINUTES) + " " + pool.isShutdown()
                        + pool.isTerminated());
    }

    static Integer fail() {
        throw new IllegalStateException("failed");
    }

    static Integer hang() throws InterruptedException {
        Thread.sleep(600_000);
        return 0;
    }

    static void futures(ExecutorService pool) throws Exception {
        show(() -> pool.submit(() -> Thread.currentThread().getName()).get());
        show(() -> pool.submit(() -> {}, "given").get());
        show(() -> pool.submit(Pools::fail).get());
        Future<Integer> slow = pool.submit(Pools::hang);
        show(() -> slow.get(2, MS));
        show(() -> slow.cancel(true) + " " + slow.cancel(true) + slow.isCancelled() + slow.isDone());
        show(slow::get);
        for (Future<Integer> future :
                pool.invokeAll(List.<Callable<Integer>>of(() -> 1, Pools::fail, () -> 3))) {
            show(future::get);
        }
        show(() -> pool.invokeAll(List.<Callable<Integer>>of(Pools::hang), 2, MS).get(0).isCancelled());
        show(() -> pool.invokeAny(List.<Callable<Integer>>of(Pools::fail, () -> 2)));
        show(() -> pool.invokeAny(List.<Callable<Integer>>of(Pools::fail)));
        CompletionService<Integer> service = new ExecutorCompletionService<>(pool);
        service.submit(() -> 4);
        service.submit(() -> 5);
        show(() -> service.take().get() + service.take().get() + " " + service.poll());
        finish(pool);
        kind(() -> pool.submit(() -> 1));
    }

    static void saturation(RejectedExecutionHandler policy) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 2, 1, MS, new ArrayBlockingQueue<>(1), policy);
        Semaphore gate = new Semaphore(0);
        Set<Integer> ran = new ConcurrentSkipListSet<>();
        Thread main = Thread.currentThread();
        for (int i = 0; i < 4; i++) {
            int own = i;
            try {
                pool.execute(() -> {
                    if (Thread.currentThread() != main) {
                        gate.acquireUninterruptibly();
                    }
                    ran.add(own);
                });
            } catch (RejectedExecutionException e) {
                show(e::getClass);
            }
        }
        show(() -> pool.getPoolSize() + " " + pool.getQueue().size() + ran);
        gate.release(9);
        while (pool.getPoolSize() > 1 || pool.getCompletedTaskCount() < 3) {
            Thread.sleep(1);
        }
        finish(pool);
        show(() -> ran + " " + pool.getCompletedTaskCount() + pool.getLargestPoolSize());
    }

    static void failures() throws Exception {
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        ExecutorService pool = Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task);
            thread.setUncaughtExceptionHandler((t, e) -> events.add(e.toString()));
            return thread;
        });
        pool.execute(Pools::fail);
        show(events::take);
        Future<?> running = pool.submit(() -> {
            events.add("started");
            return hang();
        });
        pool.execute(() -> events.add("never"));
        show(events::take);
        show(() -> pool.shutdownNow().size());
        show(running::get);
        finish(pool);
        show(() -> events);
    }

    static void schedules() throws Exception {
        ScheduledExecutorService pool = Executors.newSingleThreadScheduledExecutor();
        long before = System.nanoTime();
        ScheduledFuture<?> never = pool.schedule(() -> {}, 1, TimeUnit.DAYS);
        show(() -> pool.schedule(() -> System.nanoTime() - before >= MS.toNanos(10), 10, MS).get());
        show(() -> never.getDelay(TimeUnit.HOURS) + " " + never.cancel(false));
        AtomicInteger runs = new AtomicInteger();
        show(() -> pool.scheduleAtFixedRate(() -> {
                           if (runs.incrementAndGet() == 4) {
                               fail();
                           }
                       }, 0, 2, MS).get());
        show(() -> runs);
        CountDownLatch ticks = new CountDownLatch(3);
        Future<?> ticking = pool.scheduleWithFixedDelay(ticks::countDown, 1, 1, MS);
        ticks.await();
        act(() -> pool.scheduleAtFixedRate(() -> {}, 0, 0, MS));
        Future<String> last = pool.schedule(() -> "after shutdown", 10, MS);
        finish(pool);
        show(() -> last.get() + ticking.isCancelled());
    }

    static TimerTask task(Runnable action) {
        return new TimerTask() {
            public void run() {
                action.run();
            }
        };
    }

    static void timers() throws Exception {
        Timer timer = new Timer();
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        TimerTask never = task(() -> events.add("never"));
        timer.schedule(never, 600_000);
        act(() -> timer.schedule(never, 1));
        act(() -> timer.schedule(never, -1));
        act(() -> timer.schedule(never, 1, 0));
        timer.schedule(task(() -> events.add(Thread.currentThread().getName())), 2);
        show(events::take);
        show(() -> never.cancel() + " " + never.cancel());
        List<Long> times = new ArrayList<>();
        timer.scheduleAtFixedRate(new TimerTask() {
            public void run() {
                times.add(scheduledExecutionTime());
                if (times.size() == 3) {
                    events.add(cancel() + " " + (times.get(2) - times.get(0)));
                }
            }
        }, 0, 3);
        show(events::take);
        timer.cancel();
        act(() -> timer.schedule(task(() -> {}), 1));
    }

    public static void main(String[] args) throws Exception {
        futures(Executors.newSingleThreadExecutor());
        futures(Executors.newFixedThreadPool(3));
        futures(Executors.newCachedThreadPool());
        futures(Executors.newScheduledThreadPool(1));
        for (RejectedExecutionHandler policy : List.of(new ThreadPoolExecutor.AbortPolicy(),
                     new ThreadPoolExecutor.CallerRunsPolicy(), new ThreadPoolExecutor.DiscardPolicy(),
                     new ThreadPoolExecutor.DiscardOldestPolicy())) {
            saturation(policy);
        }
        failures();
        schedules();
        timers();
    }
}
