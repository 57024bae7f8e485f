package barebean;

/** One wait for an interrupt line or a pin's level, in the calling thread. */
final class EventWait extends Subscription {
    EventWait() {
        super("waiting thread");
    }

    static long deadline(int millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("negative timeout");
        }
        return millis == 0 ? Long.MAX_VALUE : System.nanoTime() + millis * Hal.NANOS_PER_MILLI;
    }

    boolean awaitIrq(int irq, long deadline) {
        attach(irq);
        try {
            return awaitEvent(deadline);
        } finally {
            detach(null);
        }
    }

    /** A pin that has no interrupt is left unattached, and sampled. */
    void watch(DigitalInput input, boolean high) {
        int status = attachPin(input.handle, high ? EdgeSubscription.RISING : EdgeSubscription.FALLING);
        if (status == Hal.UNSUPPORTED) {
            handle = UNQUEUED;
        } else {
            checkAttached(status);
        }
    }

    /** The edge is watched before the level is read, so none slips between the two. */
    boolean awaitLevel(DigitalInput input, boolean high, long deadline) {
        try {
            while (input.isHigh() != high) {
                long now = System.nanoTime();
                if (!isOpen()) {
                    throw input.closed();
                }
                if (now >= deadline) {
                    return false;
                }
                if (handle == UNQUEUED) {
                    awaitTime(now + EdgeSubscription.SAMPLE_NANOS);
                } else if (awaitEvent(deadline)) {
                    break;
                }
            }
            return true;
        } finally {
            detach(null);
        }
    }

    /** False at the deadline, and once this is closed. */
    private native boolean awaitEvent(long deadline);
}
