package barebean;

/** Delivers the edges of an input: each queued one, or the settled levels of a contact. */
final class EdgeSubscription extends Subscription implements Runnable {
    // HalEdges.
    static final int RISING = 1;
    static final int FALLING = 2;

    static final long SAMPLE_NANOS = 5 * Hal.NANOS_PER_MILLI;

    private final DigitalInput input;
    private final EdgeListener listener;
    private final int edges;
    private final int debounceMillis;
    private final boolean initialLevel;

    EdgeSubscription(DigitalInput input, int edges, int debounceMillis, EdgeListener listener) {
        super("listener of " + input);
        this.input = input;
        this.listener = listener;
        this.edges = edges;
        this.debounceMillis = debounceMillis;
        initialLevel = input.isHigh();
        int status = attachPin(input.handle, debounceMillis == 0 ? edges : RISING | FALLING);
        if (status == Hal.UNSUPPORTED) {
            handle = UNQUEUED;
        } else {
            checkAttached(status);
        }
        start(this);
    }

    @Override
    public void run() {
        if (debounceMillis == 0 && handle != UNQUEUED) {
            deliverEdges();
        } else {
            followLevel();
        }
    }

    private void deliverEdges() {
        EdgeListener target = listener;
        while (true) {
            int event = nextEvent();
            if (event < 0) {
                return;
            }
            try {
                target.onEdge((event & LEVEL) != 0);
            } catch (Throwable thrown) {
                report(thrown);
            }
            if (event >= OVERFLOW) {
                collectLosses();
            }
        }
    }

    private void followLevel() {
        boolean reported = initialLevel;
        while (awaitChange()) {
            // An interrupt proves that the pin left its level, even if it is back by now.
            boolean changed = handle != UNQUEUED || input.sample() != reported;
            while (changed) {
                reported = !reported;
                long settled = System.nanoTime() + debounceMillis * Hal.NANOS_PER_MILLI;
                deliver(reported);
                if (!awaitTime(settled)) {
                    return;
                }
                dropEvents();
                changed = input.sample() != reported;
            }
        }
    }

    private boolean awaitChange() {
        return handle == UNQUEUED ? awaitTime(System.nanoTime() + SAMPLE_NANOS) : nextEvent() >= 0;
    }

    private void deliver(boolean high) {
        try {
            if ((edges & (high ? RISING : FALLING)) != 0) {
                listener.onEdge(high);
            }
        } catch (Throwable thrown) {
            report(thrown);
        }
    }
}
