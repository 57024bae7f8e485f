package java.util;

import barebean.internal.collections.Checks;

/** The thread lives until cancel is called or a task throws, even if the timer is collected. */
public class Timer {
    private static int serial;
    /** Also the lock. */
    private final PriorityQueue<TimerTask> tasks = new PriorityQueue<>(Timer::compare);
    private int arrivals;
    private boolean cancelled;

    public Timer() {
        this(false);
    }

    public Timer(boolean daemon) {
        this("Timer-" + serial++, daemon);
    }

    public Timer(String name) {
        this(name, Thread.currentThread().isDaemon());
    }

    public Timer(String name, boolean daemon) {
        Thread thread = new Thread(this::serve, name);
        thread.setDaemon(daemon);
        thread.start();
    }

    private static long after(long delay) {
        Checks.argument(delay >= 0, "Negative delay.");
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        Checks.argument(period > 0, "Non-positive period.");
        return Math.min(period, Long.MAX_VALUE >> 1);
    }

    public void schedule(TimerTask task, long delay) {
        start(task, after(delay), 0);
    }

    public void schedule(TimerTask task, Date time) {
        start(task, time.getTime(), 0);
    }

    public void schedule(TimerTask task, long delay, long period) {
        start(task, after(delay), -positive(period));
    }

    public void schedule(TimerTask task, Date time, long period) {
        start(task, time.getTime(), -positive(period));
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        start(task, after(delay), positive(period));
    }

    public void scheduleAtFixedRate(TimerTask task, Date time, long period) {
        start(task, time.getTime(), positive(period));
    }

    private void start(TimerTask task, long due, long period) {
        Checks.argument(due >= 0, "Illegal execution time.");
        synchronized (tasks) {
            if (cancelled) {
                throw new IllegalStateException("Timer already cancelled.");
            }
            synchronized (task.lock) {
                if (task.state != TimerTask.NEW) {
                    throw new IllegalStateException("Task already scheduled or cancelled");
                }
                task.state = TimerTask.SCHEDULED;
                task.period = period;
                task.lastDue = due;
            }
            enqueue(task, due);
            if (tasks.peek() == task) {
                tasks.notify();
            }
        }
    }

    private void enqueue(TimerTask task, long due) {
        task.due = due;
        task.arrival = arrivals++;
        tasks.add(task);
    }

    /** By time, and in order of arrival for equal times. */
    private static int compare(TimerTask one, TimerTask other) {
        return one.due != other.due ? Long.compare(one.due, other.due) : one.arrival - other.arrival;
    }

    public void cancel() {
        synchronized (tasks) {
            cancelled = true;
            tasks.clear();
            tasks.notify();
        }
    }

    public int purge() {
        synchronized (tasks) {
            int before = tasks.size();
            tasks.removeIf(task -> task.state == TimerTask.OVER);
            return before - tasks.size();
        }
    }

    private void serve() {
        try {
            for (TimerTask task; (task = awaitNext()) != null;) {
                task.run();
            }
        } finally {
            synchronized (tasks) {
                cancelled = true;
                tasks.clear();
            }
        }
    }

    /** Returns null once the timer is cancelled. */
    private TimerTask awaitNext() {
        synchronized (tasks) {
            while (!cancelled) {
                TimerTask task = tasks.peek();
                long now = System.currentTimeMillis();
                if (task == null || task.state == TimerTask.SCHEDULED && task.due > now) {
                    try {
                        tasks.wait(task == null ? 0 : task.due - now);
                    } catch (InterruptedException ignored) {
                        continue;
                    }
                } else if (claim(tasks.poll(), now)) {
                    return task;
                }
            }
            return null;
        }
    }

    private boolean claim(TimerTask task, long now) {
        synchronized (task.lock) {
            if (task.state != TimerTask.SCHEDULED) {
                return false;
            }
            task.lastDue = task.due;
            if (task.period == 0) {
                task.state = TimerTask.OVER;
            } else {
                enqueue(task, task.period > 0 ? task.due + task.period : now - task.period);
            }
            return true;
        }
    }
}
