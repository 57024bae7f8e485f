package java.util.concurrent;

import barebean.internal.concurrent.Outcome;
import barebean.internal.concurrent.Waits;
import java.util.Objects;

public class FutureTask<V> implements RunnableFuture<V> {
    private final Outcome<V> outcome = new Outcome<>();
    private Callable<V> task;
    private Thread runner;

    public FutureTask(Callable<V> task) {
        this.task = Objects.requireNonNull(task);
    }

    public FutureTask(Runnable task, V result) {
        this(Executors.callable(task, result));
    }

    public boolean isCancelled() {
        return outcome.cancelled;
    }

    public boolean isDone() {
        return outcome.done;
    }

    public boolean cancel(boolean interrupt) {
        synchronized (outcome) {
            if (!outcome.set(null, null, true)) {
                return false;
            }
            if (interrupt && runner != null) {
                runner.interrupt();
            }
        }
        finish();
        return true;
    }

    public V get() throws InterruptedException, ExecutionException {
        outcome.await(Waits.FOREVER);
        return report();
    }

    public V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        outcome.await(timeout, unit);
        return report();
    }

    private V report() throws ExecutionException {
        if (outcome.cancelled) {
            throw new CancellationException();
        }
        if (outcome.failure != null) {
            throw new ExecutionException(outcome.failure);
        }
        return outcome.value;
    }

    protected void done() {}

    protected void set(V value) {
        if (outcome.set(value, null, false)) {
            finish();
        }
    }

    protected void setException(Throwable failure) {
        if (outcome.set(null, failure, false)) {
            finish();
        }
    }

    private void finish() {
        task = null;
        done();
    }

    public void run() {
        attempt(true);
    }

    protected boolean runAndReset() {
        return attempt(false);
    }

    private boolean attempt(boolean keepResult) {
        Callable<V> claimed;
        synchronized (outcome) {
            if (outcome.done || runner != null) {
                return false;
            }
            runner = Thread.currentThread();
            claimed = task;
        }
        try {
            V value;
            try {
                value = claimed.call();
            } catch (Throwable failure) {
                setException(failure);
                return false;
            }
            if (keepResult) {
                set(value);
            }
        } finally {
            synchronized (outcome) {
                runner = null;
            }
        }
        return !outcome.done;
    }

    @Override
    public String toString() {
        Callable<V> pending = task;
        String state = outcome.cancelled ? "Cancelled"
                : !outcome.done          ? "Not completed" + (pending == null ? "" : ", task = " + pending)
                : outcome.failure == null ? "Completed normally"
                                          : "Completed exceptionally: " + outcome.failure;
        return super.toString() + "[" + state + "]";
    }
}
