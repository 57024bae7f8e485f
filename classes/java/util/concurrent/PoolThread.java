package java.util.concurrent;

import barebean.internal.concurrent.Outcome;

/** A thread whose pool lets another stand in while it waits, perhaps for that very pool's tasks. */
abstract class PoolThread extends Thread {
    PoolThread(Runnable work, String name) {
        super(work, name);
    }

    abstract void addStandIns(int count);

    /** Call this with 1 before a wait, and with -1 after it. Any other kind of thread is not affected. */
    static void standIn(int count) {
        if (currentThread() instanceof PoolThread thread) {
            thread.addStandIns(count);
        }
    }

    static boolean await(Outcome<?> outcome, long nanos) throws InterruptedException {
        if (outcome.done) {
            return true;
        }
        try {
            standIn(1);
            return outcome.await(nanos);
        } finally {
            standIn(-1);
        }
    }

    static void awaitUninterruptibly(Outcome<?> outcome) {
        if (outcome.done) {
            return;
        }
        try {
            standIn(1);
            outcome.awaitUninterruptibly();
        } finally {
            standIn(-1);
        }
    }
}
