// test: skip stress
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Executors and futures heed deadlines, call the methods that subclasses override, and report failures. */
public class Hooks extends NumberedChecks {
    static final List<String> LOG = Collections.synchronizedList(new ArrayList<>());

    static class Inline extends AbstractExecutorService {
        @Override
        protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
            LOG.add("made");
            return super.newTaskFor(task);
        }

        public void execute(Runnable task) {
            task.run();
        }

        public void shutdown() {}

        public List<Runnable> shutdownNow() {
            return List.of();
        }

        public boolean isShutdown() {
            return false;
        }

        public boolean isTerminated() {
            return false;
        }

        public boolean awaitTermination(long time, TimeUnit unit) {
            return false;
        }
    }

    static Callable<String> job(String name, long millis) {
        return () -> {
            LOG.add(name);
            Thread.sleep(millis);
            return name;
        };
    }

    static void log(Callable<?> check) {
        kind(check);
        System.out.println(LOG);
        LOG.clear();
    }

    static String state(Object object) {
        String text = object.toString();
        return text.substring(text.indexOf('['));
    }

    public static void main(String[] args) throws Exception {
        invoking();
        futures();
        pools();
        scheduling();
        forking();
        completing();
    }

    static void invoking() {
        Inline inline = new Inline();
        show(() -> inline.invokeAll(List.of(job("slow", 60), job("late", 0)), 50, TimeUnit.MILLISECONDS)
                .get(1).isCancelled() + " " + LOG.contains("late"));
        LOG.clear();
        log(() -> inline.invokeAll(List.of(job("late", 0)), Long.MIN_VALUE, TimeUnit.DAYS).get(0).isCancelled());
        log(() -> inline.invokeAll(Arrays.asList(job("early", 0), null), 1, TimeUnit.DAYS));
        log(() -> inline.invokeAll(List.of(job("early", 0)), 1, null));
        log(() -> inline.invokeAny(List.of(job("bad", -1), job("good", 0), job("needless", 0))));
        log(() -> inline.invokeAny(List.of(job("bad", -1), job("worse", -1))));
        log(() -> new ExecutorCompletionService<String>(inline).submit(job("one", 0)).get());
        log(() -> inline.submit((Callable<?>) null));
    }

    static void futures() {
        FutureTask<String> noisy = new FutureTask<>(() -> "value") {
            @Override
            protected void done() {
                throw new IllegalStateException("from done");
            }
        };
        show(() -> state(noisy).startsWith("[Not completed, task = "));
        act(noisy::run);
        show(() -> state(noisy));
        FutureTask<String> failing = new FutureTask<>(job("bad", -1));
        failing.run();
        log(() -> state(failing));
        ExecutorService single = Executors.newSingleThreadExecutor();
        show(() -> single instanceof ThreadPoolExecutor);
        single.shutdown();
    }

    static void pools() throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()) {
            @Override
            protected void terminated() {
                LOG.add("terminated " + isTerminating());
                shutdown();
            }
        };
        pool.shutdown();
        log(pool::isTerminated);

        // A queue whose offer blocks is a common way to slow producers down.
        BlockingQueue<Runnable> blocking = new ArrayBlockingQueue<>(1) {
            private static final long serialVersionUID = 1;

            @Override
            public boolean offer(Runnable task) {
                try {
                    put(task);
                    return true;
                } catch (InterruptedException e) {
                    return false;
                }
            }
        };
        ThreadPoolExecutor paced = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, blocking);
        for (int i = 0; i < 5; i++) {
            paced.submit(job("task " + i, 2));
        }
        paced.shutdown();
        log(() -> paced.awaitTermination(1, TimeUnit.MINUTES) + " " + paced.getCompletedTaskCount());
    }

    static void scheduling() throws Exception {
        ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1) {
            @Override
            protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> job, RunnableScheduledFuture<V> task) {
                LOG.add("decorated");
                return task;
            }
        };
        log(() -> pool.submit(() -> 1) instanceof ScheduledFuture);
        kind(() -> pool.scheduleAtFixedRate(null, 0, 0, TimeUnit.SECONDS));
        pool.setRemoveOnCancelPolicy(true);
        CountDownLatch gate = new CountDownLatch(1);
        pool.submit(() -> gate.await(1, TimeUnit.MINUTES));
        List<Future<?>> far = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            far.add(pool.schedule(() -> {}, 1 + i * 7 % 20, TimeUnit.DAYS));
        }
        for (int i = 0; i < 20; i += 2) {
            far.get(i).cancel(false);
        }
        gate.countDown();
        pool.submit(() -> 1).get();
        show(() -> pool.getQueue().size() + " " + far.indexOf(pool.getQueue().peek()));
        log(() -> pool.shutdownNow().size());

        Timer timer = new Timer();
        CountDownLatch ran = new CountDownLatch(4);
        Semaphore scheduled = new Semaphore(0);
        timer.schedule(new TimerTask() {
            @Override
            public void run() {
                scheduled.acquireUninterruptibly();
            }
        }, new Date(0));
        for (int i : new int[] {3, 0, 2, 4, 1}) {
            TimerTask task = new TimerTask() {
                @Override
                public void run() {
                    LOG.add("timer " + i);
                    ran.countDown();
                }
            };
            timer.schedule(task, new Date(1 + i));
            if (i == 2) {
                task.cancel();
            }
        }
        show(timer::purge);
        scheduled.release();
        ran.await();
        timer.cancel();
        log(() -> "done");
    }

    static void forking() {
        ForkJoinPool pool = new ForkJoinPool(1);
        log(() -> pool.submit(() -> pool.invokeAll(List.of(job("inner", 0))).get(0).get()).get());
        log(() -> pool.submit(() -> ForkJoinTask.adapt(job("timed", 0)).fork().get(1, TimeUnit.MINUTES)).get());
        kind(() -> new ForkJoinPool(40_000));
        ForkJoinTask<?> promise = ForkJoinTask.adapt(job("never", 0));
        log(() -> promise.get(1, TimeUnit.MILLISECONDS));
        promise.completeExceptionally(new Exception("checked"));
        kind(() -> promise.getException().getClass());
        log(() -> {
            ForkJoinTask.invokeAll(ForkJoinTask.adapt(job("first", 0)), null);
            return "done";
        });
        show(() -> pool.awaitQuiescence(1, TimeUnit.MINUTES));
        show(() -> ForkJoinPool.commonPool().awaitTermination(1, TimeUnit.DAYS));
        pool.shutdown();
    }

    static void completing() {
        CompletableFuture<String> failed = CompletableFuture.failedFuture(new IllegalStateException("first"));
        show(() -> failed.thenApplyAsync(value -> value, task -> {}).isDone());
        kind(() -> CompletableFuture.delayedExecutor(1, null));
        kind(() -> failed.orTimeout(1, null));
        CompletableFuture<Object> lasting = new CompletableFuture<>();
        for (int i = 0; i < 100; i++) {
            CompletableFuture<Object> brief = new CompletableFuture<>();
            CompletableFuture.anyOf(lasting, brief);
            brief.complete(i);
        }
        show(lasting::getNumberOfDependents);
    }
}
