package barebean;

/** Delivers the ticks of a timer. Its queue is the distance between the next tick and the clock. */
final class TimerSubscription extends Subscription implements Runnable {
    private final Runnable listener;
    private final long period;
    private final long firstTick;
    private final boolean repeating;

    TimerSubscription(long period, boolean repeating, Runnable listener) {
        super("listener of a timer");
        this.listener = listener;
        this.period = period;
        this.repeating = repeating;
        firstTick = System.nanoTime() + period;
        handle = UNQUEUED;
        start(this);
    }

    @Override
    public void run() {
        for (long due = firstTick; awaitTime(due); due += period) {
            try {
                listener.run();
            } catch (Throwable thrown) {
                report(thrown);
            }
            if (!repeating) {
                close();
                return;
            }
            long late = System.nanoTime() - due;
            if (late > period && late / period > QUEUE_LENGTH) {
                long excess = late / period - QUEUE_LENGTH;
                due += excess * period;
                countLost(excess);
            }
        }
    }
}
