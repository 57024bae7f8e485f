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

    /** False if the deadline came first. An interrupt is kept for later, as OpenJDK's sockets keep it. */
    final synchronized boolean await(int ticket, long deadline) {
        boolean wasInterrupted = false;
        long left;
        while (count == ticket && (left = deadline - System.nanoTime()) > 0) {
            wasInterrupted |= Thread.interrupted();
            Threads.startWaiting(this, deadline == Stack.NEVER ? 0 : left);
            Threads.finishWaiting(this);
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
        return count != ticket;
    }
}
