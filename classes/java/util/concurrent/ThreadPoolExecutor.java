package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Waits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class ThreadPoolExecutor extends AbstractExecutorService {
    private static final int RUNNING = 0;
    private static final int DRAINING = 1;
    private static final int STOPPING = 2;
    private static final int TIDYING = 3;
    private static final int TERMINATED = 4;
    /** Also the lock for all of the pool's state. */
    private final ArrayList<Worker> workers = new ArrayList<>();
    private final BlockingQueue<Runnable> queue;
    private volatile ThreadFactory factory;
    private volatile RejectedExecutionHandler handler;
    private volatile int state;
    private int coreSize;
    private int maximumSize;
    private int largestSize;
    private int standIns;
    private long keepAlive;
    private long completed;
    private boolean coreTimesOut;

    public ThreadPoolExecutor(
            int coreSize, int maximumSize, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(coreSize, maximumSize, keepAlive, unit, queue, Executors.defaultThreadFactory());
    }

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(coreSize, maximumSize, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, RejectedExecutionHandler handler) {
        this(coreSize, maximumSize, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, ThreadFactory factory, RejectedExecutionHandler handler) {
        Checks.argument(coreSize >= 0 && maximumSize > 0 && maximumSize >= coreSize && keepAlive >= 0);
        this.coreSize = coreSize;
        this.maximumSize = maximumSize;
        this.keepAlive = unit.toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue);
        this.factory = Objects.requireNonNull(factory);
        this.handler = Objects.requireNonNull(handler);
    }

    private final class Worker implements Runnable {
        Thread thread;
        /** The task in hand, or null while idle. */
        Runnable task;
        /** Its place among the workers, or -1. */
        int index = -1;

        public void run() {
            try {
                while (task != null || fetch()) {
                    perform();
                }
            } finally {
                synchronized (workers) {
                    retire();
                    if (task != null && state < STOPPING
                            || workers.isEmpty() && !queue.isEmpty() && state < STOPPING) {
                        hire(null);
                    }
                }
                tryTerminate();
            }
        }

        private void retire() {
            if (index >= 0) {
                Worker last = workers.remove(workers.size() - 1);
                if (last != this) {
                    workers.set(last.index = index, last);
                }
                index = -1;
            }
        }

        /** If anything throws, the task stays in hand, which has the worker replaced. */
        private void perform() {
            try {
                beforeExecute(thread, task);
                try {
                    task.run();
                } catch (Throwable failure) {
                    afterExecute(task, failure);
                    throw failure;
                }
                afterExecute(task, null);
                task = null;
            } finally {
                completed++;
            }
        }

        /** Waits for the next task, or retires. An interrupt only means that the pool's settings changed. */
        private boolean fetch() {
            for (boolean timedOut = false;;) {
                long patience;
                synchronized (workers) {
                    boolean spare = coreTimesOut || workers.size() > coreSize;
                    if (state >= STOPPING || state == DRAINING && queue.isEmpty()
                            || (workers.size() > maximumSize || spare && timedOut)
                                    && (workers.size() > 1 + standIns || queue.isEmpty())) {
                        retire();
                        return false;
                    }
                    patience = spare ? keepAlive : Waits.FOREVER;
                }
                try {
                    Runnable next = patience == Waits.FOREVER ? queue.take()
                                                              : queue.poll(patience, TimeUnit.NANOSECONDS);
                    timedOut = next == null;
                    if (next != null) {
                        synchronized (workers) {
                            task = next;
                            if (state < STOPPING) {
                                Thread.interrupted();
                            } else {
                                thread.interrupt();
                            }
                        }
                        return true;
                    }
                } catch (InterruptedException recheck) {
                    timedOut = false;
                }
            }
        }
    }

    /** Starts a worker. The caller holds the lock. */
    private boolean hire(Runnable firstTask) {
        Worker worker = new Worker();
        worker.task = firstTask;
        worker.thread = factory.newThread(worker);
        if (worker.thread == null) {
            return false;
        }
        workers.add(worker);
        worker.index = workers.size() - 1;
        try {
            worker.thread.start();
        } catch (RuntimeException | Error failure) {
            worker.retire();
            throw failure;
        }
        largestSize = Math.max(largestSize, workers.size());
        return true;
    }

    private void wakeIdle() {
        synchronized (workers) {
            for (Worker worker : workers) {
                if (worker.task == null || state == STOPPING) {
                    worker.thread.interrupt();
                }
            }
        }
    }

    /** Each worker that ends calls this, so waking one that is idle ends them all in turn. */
    final void tryTerminate() {
        synchronized (workers) {
            if (state == RUNNING || state >= TIDYING || state == DRAINING && !queue.isEmpty()) {
                return;
            }
            if (!workers.isEmpty()) {
                Worker worker = workers.get(0);
                if (worker.task == null) {
                    worker.thread.interrupt();
                }
                return;
            }
            state = TIDYING;
            try {
                terminated();
            } finally {
                state = TERMINATED;
                workers.notifyAll();
            }
        }
    }

    private boolean hireBelow(int size, Runnable firstTask) {
        synchronized (workers) {
            return state == RUNNING && workers.size() < size && hire(firstTask);
        }
    }

    /** A queue of the user's may block in offer, so the lock is not held meanwhile. */
    private boolean offer(Runnable task) {
        if (state != RUNNING || !queue.offer(task)) {
            return false;
        }
        if (state != RUNNING && remove(task)) {
            return false;
        }
        synchronized (workers) {
            if (workers.isEmpty() && state < STOPPING && !queue.isEmpty()) {
                hire(null);
            }
        }
        return true;
    }

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (!hireBelow(coreSize, task) && !offer(task) && !hireBelow(maximumSize, task)) {
            handler.rejectedExecution(task, this);
        }
    }

    /** Whether shutdownNow has been called. */
    final boolean isStopped() {
        return state >= STOPPING;
    }

    /** Queues a task that must not start at once. Returns false if the pool no longer takes it. */
    final boolean enqueue(Runnable task, boolean evenWhileDraining) {
        synchronized (workers) {
            if (state > (evenWhileDraining ? DRAINING : RUNNING)) {
                return false;
            }
            queue.add(task);
            if (workers.size() < Math.max(coreSize, 1)) {
                hire(null);
            }
            return true;
        }
    }

    /** Makes room for others in place of workers that wait. One that is later too many retires as any would. */
    final void addStandIns(int change) {
        synchronized (workers) {
            standIns += change;
            coreSize += change;
            maximumSize += change;
            if (workers.size() < coreSize && state < STOPPING && !queue.isEmpty()) {
                hire(null);
            }
        }
    }

    private void advance(int next) {
        synchronized (workers) {
            state = Math.max(state, next);
            wakeIdle();
        }
    }

    /** Lets a scheduled pool drop the tasks that should not outlive it. */
    void draining() {}

    public void shutdown() {
        advance(DRAINING);
        draining();
        tryTerminate();
    }

    public List<Runnable> shutdownNow() {
        List<Runnable> waiting = new ArrayList<>();
        advance(STOPPING);
        // A worker or a submitter may still be at the queue, so list just what this thread takes out itself.
        queue.drainTo(waiting);
        for (Object notYetDue : queue.toArray()) {
            if (queue.remove(notYetDue)) {
                waiting.add((Runnable) notYetDue);
            }
        }
        tryTerminate();
        return waiting;
    }

    public boolean isShutdown() {
        return state != RUNNING;
    }

    public boolean isTerminating() {
        return state != RUNNING && state != TERMINATED;
    }

    public boolean isTerminated() {
        return state == TERMINATED;
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        synchronized (workers) {
            for (long nanos = unit.toNanos(timeout); state != TERMINATED && nanos > 0;) {
                nanos = Waits.await(workers, nanos);
            }
            return state == TERMINATED;
        }
    }

    public void setThreadFactory(ThreadFactory factory) {
        this.factory = Objects.requireNonNull(factory);
    }

    public ThreadFactory getThreadFactory() {
        return factory;
    }

    public void setRejectedExecutionHandler(RejectedExecutionHandler handler) {
        this.handler = Objects.requireNonNull(handler);
    }

    public RejectedExecutionHandler getRejectedExecutionHandler() {
        return handler;
    }

    public void setCorePoolSize(int size) {
        Checks.argument(size >= 0 && size <= maximumSize);
        coreSize = size;
        wakeIdle();
        for (int waiting = queue.size(); waiting > 0 && prestartCoreThread();) {
            waiting--;
        }
    }

    public int getCorePoolSize() {
        return coreSize;
    }

    public boolean prestartCoreThread() {
        return hireBelow(coreSize, null);
    }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (prestartCoreThread()) {
            count++;
        }
        return count;
    }

    public boolean allowsCoreThreadTimeOut() {
        return coreTimesOut;
    }

    public void allowCoreThreadTimeOut(boolean allowed) {
        setIdlePolicy(allowed, keepAlive);
    }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        Checks.argument(time >= 0);
        setIdlePolicy(coreTimesOut, unit.toNanos(time));
    }

    private void setIdlePolicy(boolean coreToo, long nanos) {
        Checks.argument(!coreToo || nanos > 0, "Core threads must have nonzero keep alive times");
        coreTimesOut = coreToo;
        keepAlive = nanos;
        wakeIdle();
    }

    public long getKeepAliveTime(TimeUnit unit) {
        return unit.convert(keepAlive, TimeUnit.NANOSECONDS);
    }

    public void setMaximumPoolSize(int size) {
        Checks.argument(size > 0 && size >= coreSize);
        maximumSize = size;
        wakeIdle();
    }

    public int getMaximumPoolSize() {
        return maximumSize;
    }

    public BlockingQueue<Runnable> getQueue() {
        return queue;
    }

    public boolean remove(Runnable task) {
        boolean removed = queue.remove(task);
        tryTerminate();
        return removed;
    }

    public void purge() {
        queue.removeIf(task -> task instanceof Future<?> future && future.isCancelled());
        tryTerminate();
    }

    public int getPoolSize() {
        return workers.size();
    }

    public int getActiveCount() {
        int count = 0;
        synchronized (workers) {
            for (Worker worker : workers) {
                if (worker.task != null) {
                    count++;
                }
            }
        }
        return count;
    }

    public int getLargestPoolSize() {
        return largestSize;
    }

    public long getTaskCount() {
        synchronized (workers) {
            return completed + getActiveCount() + queue.size();
        }
    }

    public long getCompletedTaskCount() {
        return completed;
    }

    public String toString() {
        return super.toString() + "["
                + (state == RUNNING                   ? "Running"
                                : state == TERMINATED ? "Terminated"
                                                      : "Shutting down")
                + ", pool size = " + getPoolSize() + ", active threads = " + getActiveCount()
                + ", queued tasks = " + queue.size() + ", completed tasks = " + completed + "]";
    }

    protected void beforeExecute(Thread thread, Runnable task) {}

    protected void afterExecute(Runnable task, Throwable failure) {}

    protected void terminated() {}

    public static class AbortPolicy implements RejectedExecutionHandler {
        public AbortPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + executor);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public CallerRunsPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
            if (!executor.isShutdown()) {
                task.run();
            }
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public DiscardPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public DiscardOldestPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
            if (!executor.isShutdown()) {
                executor.getQueue().poll();
                executor.execute(task);
            }
        }
    }
}
