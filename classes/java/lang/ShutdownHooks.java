package java.lang;

import barebean.internal.Shutdown;
import java.util.ArrayList;
import java.util.List;

/** The threads that start when the run ends. */
final class ShutdownHooks implements Runnable {
    private final List<Thread> threads = new ArrayList<>();
    private boolean started;

    static synchronized ShutdownHooks get() {
        if (Shutdown.hooks == null) {
            Shutdown.hooks = new ShutdownHooks();
        }
        return (ShutdownHooks) Shutdown.hooks;
    }

    synchronized void add(Thread hook) {
        checkNotStarted();
        if (hook.isAlive()) {
            throw new IllegalArgumentException("Hook already running");
        }
        if (threads.contains(hook)) {
            throw new IllegalArgumentException("Hook previously registered");
        }
        threads.add(hook);
    }

    synchronized boolean remove(Thread hook) {
        checkNotStarted();
        return threads.remove(hook);
    }

    /** A second thread that exits meanwhile waits here until the first has ended the run. */
    public void run() {
        synchronized (this) {
            while (started) {
                try {
                    wait();
                } catch (InterruptedException ignored) {
                    // Exiting cannot be interrupted.
                }
            }
            started = true;
        }
        for (Thread hook : threads) {
            if (hook.getState() == Thread.State.NEW) {
                hook.start();
            }
        }
        for (Thread hook : threads) {
            while (hook.isAlive()) {
                try {
                    hook.join();
                } catch (InterruptedException ignored) {
                    // Exiting cannot be interrupted.
                }
            }
        }
    }

    private void checkNotStarted() {
        if (started) {
            throw new IllegalStateException("Shutdown in progress");
        }
    }
}
