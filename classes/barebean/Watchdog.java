package barebean;

import barebean.internal.Guard;

/**
 * Resets the chip unless the program feeds it in time. Most chips cannot stop or retime their watchdog, so
 * it starts once and has no {@code close}.
 */
public final class Watchdog {
    private Watchdog() {
    }

    /**
     * Starts the watchdog.
     *
     * @param timeoutMillis the longest time between two feeds. Chips that time it with an RC oscillator may
     *     be off by half.
     * @return the watchdog
     * @throws HardwareException if the board has none, it is running, or it cannot wait that long
     */
    public static Watchdog start(int timeoutMillis) {
        if (timeoutMillis <= 0) {
            throw new IllegalArgumentException("a timeout must be positive: " + timeoutMillis);
        }
        Guard.check("watchdog", "");
        int longest = longestTimeoutMillis();
        if (timeoutMillis > longest) {
            throw Hal.lacking(longest == 0 ? "watchdog" : "watchdog timeout above " + longest + " ms");
        }
        Watchdog watchdog = new Watchdog();
        if (!arm(timeoutMillis)) {
            throw new HardwareException(HardwareException.Reason.IN_USE, "the watchdog is running already");
        }
        return watchdog;
    }

    /** {@return the longest timeout that {@link #start} accepts, or 0 if the board has no watchdog} */
    public static native int longestTimeoutMillis();

    /** Starts the timeout afresh. */
    public native void feed();

    private static native boolean arm(int timeoutMillis);
}
