package barebean.internal.net;

import barebean.vm.Threads;

/**
 * Something to wait for. A thread that finds it must wait takes a ticket while it has the stack's lock, and then waits
 * without that lock. So it misses no news, and is not woken by another socket's.
 */
class Signal {
    private int count;
    private boolean isAwaited;

    final int ticket() {
        isAwaited = true;
        return count;
    }

    /** Needs the stack's lock. */
    final void raise() {
        if (isAwaited) {
            synchronized (this) {
                count++;
                notifyAll();
            }
            isAwaited = false;
        }
    }

    /** False if the deadline came first. */
    final synchronized boolean await(int ticket, long deadline) {
        while (count == ticket) {
            if (!doze(this, deadline)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Waits once on a monitor that the caller holds. False if the deadline has passed. An interrupt is kept for later, as
     * OpenJDK's sockets keep it.
     */
    static boolean doze(Object monitor, long deadline) {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
            return false;
        }
        boolean wasInterrupted = Thread.interrupted();
        Threads.startWaiting(monitor, deadline == Stack.NEVER ? 0 : left);
        Threads.finishWaiting(monitor);
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
        return true;
    }
}
