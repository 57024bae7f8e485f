package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Outcome;
import barebean.internal.concurrent.Waits;

public class CyclicBarrier {
    private final Object lock = new Object();
    private final int parties;
    private final Runnable action;
    /** Done when the present round is over, and cancelled if it broke. */
    private Outcome<Void> round = new Outcome<>();
    private int waiting;

    public CyclicBarrier(int parties) {
        this(parties, null);
    }

    public CyclicBarrier(int parties, Runnable action) {
        Checks.argument(parties > 0);
        this.parties = parties;
        this.action = action;
    }

    public int getParties() {
        return parties;
    }

    private void endRound(boolean broken) {
        round.set(null, null, broken);
        waiting = 0;
        lock.notifyAll();
    }

    /** Returns the arrival index, or -1 if time ran out. */
    private int arrive(long nanos) throws InterruptedException, BrokenBarrierException {
        synchronized (lock) {
            Outcome<Void> own = round;
            int index = -1;
            try {
                if (!own.done) {
                    Waits.checkInterrupt();
                    index = parties - ++waiting;
                }
                if (index == 0) {
                    if (action != null) {
                        action.run();
                    }
                    endRound(false);
                    round = new Outcome<>();
                }
                for (; !own.done; nanos = Waits.await(lock, nanos)) {
                    if (nanos <= 0) {
                        return -1;
                    }
                }
            } catch (InterruptedException interrupt) {
                if (!own.done) {
                    throw interrupt;
                }
                Thread.currentThread().interrupt();
            } finally {
                if (!own.done) {
                    endRound(true);
                }
            }
            if (own.cancelled) {
                throw new BrokenBarrierException();
            }
            return index;
        }
    }

    public int await() throws InterruptedException, BrokenBarrierException {
        return arrive(Waits.FOREVER);
    }

    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive(unit.toNanos(timeout));
        if (index < 0) {
            throw new TimeoutException();
        }
        return index;
    }

    public boolean isBroken() {
        return round.cancelled;
    }

    public void reset() {
        synchronized (lock) {
            endRound(true);
            round = new Outcome<>();
        }
    }

    public int getNumberWaiting() {
        return waiting;
    }
}
