package barebean;

import barebean.internal.Guard;
import java.util.Objects;

/**
 * Calls listeners at set times.
 *
 * <p>All timers share the hardware timer behind {@link System#nanoTime()}, so there may be any number of
 * them. Tick <i>n</i> is due exactly <i>n</i> periods after the start: a late tick does not shift later ones.
 */
public final class Timers {
    /** About 146 years. Sums of two such times still fit a long. */
    private static final long LONGEST_NANOS = Long.MAX_VALUE / 2;

    private Timers() {
    }

    /**
     * Calls a listener repeatedly, first after one period.
     *
     * @param millis the period in milliseconds, at least 1
     * @param listener called on a thread of its own
     * @return the subscription; closing it stops the timer
     */
    public static Subscription everyMillis(long millis, Runnable listener) {
        return start(millis, Hal.NANOS_PER_MILLI, true, listener);
    }

    /**
     * Calls a listener repeatedly, first after one period.
     *
     * @param micros the period in microseconds, at least 1
     * @param listener called on a thread of its own
     * @return the subscription; closing it stops the timer
     */
    public static Subscription everyMicros(long micros, Runnable listener) {
        return start(micros, 1000, true, listener);
    }

    /**
     * Calls a listener once.
     *
     * @param millis the delay in milliseconds, at least 0
     * @param listener called on a thread of its own
     * @return the subscription, which closes itself after the call; closing it earlier cancels the call
     */
    public static Subscription afterMillis(long millis, Runnable listener) {
        return start(millis, Hal.NANOS_PER_MILLI, false, listener);
    }

    /**
     * Calls a listener once.
     *
     * @param micros the delay in microseconds, at least 0
     * @param listener called on a thread of its own
     * @return the subscription, which closes itself after the call; closing it earlier cancels the call
     */
    public static Subscription afterMicros(long micros, Runnable listener) {
        return start(micros, 1000, false, listener);
    }

    private static Subscription start(long time, long nanosPerUnit, boolean repeating, Runnable listener) {
        Objects.requireNonNull(listener);
        if (time < (repeating ? 1 : 0)) {
            throw new IllegalArgumentException(
                    (repeating ? "a period must be positive: " : "negative delay: ") + time);
        }
        Guard.check("timer", "");
        long nanos = time > LONGEST_NANOS / nanosPerUnit ? LONGEST_NANOS : time * nanosPerUnit;
        return new TimerSubscription(nanos, repeating, listener);
    }
}
