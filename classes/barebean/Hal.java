package barebean;

/** The numbers that this package shares with hal/peripherals.h, and its way of waiting for a controller. */
final class Hal {
    // HalStatus.
    static final int OK = 0;
    static final int BUSY = -1;
    static final int FINISHED = -2;
    static final int CLOSED = -3;
    static final int IN_USE = -4;
    static final int UNSUPPORTED = -5;
    static final int OUT_OF_RANGE = -6;
    static final int NO_DEVICE = -7;
    static final int REFUSED = -8;
    static final int BUS_ERROR = -9;
    static final int TIMEOUT = -10;

    // HalKind.
    static final int GPIO = 1;
    static final int UART = 2;
    static final int I2C = 3;
    static final int SPI = 4;
    static final int ADC = 5;
    static final int PWM = 6;
    static final int CONSOLE = 7;
    static final int DEBUG = 8;

    static final long NANOS_PER_MILLI = 1_000_000;

    /** A byte on a bus takes less time than two thread switches, so a wait begins by polling. */
    private static final int POLLS = 200;
    private static final int PATIENCE_MILLIS = 250;

    private Hal() {
    }

    /**
     * Waits a little before the caller asks a controller again. Counting attempts, and not time, keeps a
     * thread that was preempted for long from blaming the controller.
     *
     * @return false when the caller should give up
     */
    static boolean linger(int attempts) {
        if (attempts >= POLLS) {
            sleepUntil(System.nanoTime() + NANOS_PER_MILLI);
        }
        return attempts < POLLS + PATIENCE_MILLIS;
    }

    static HardwareException timeout(String what) {
        return new HardwareException(HardwareException.Reason.TIMEOUT,
                what + " timed out: no progress in " + PATIENCE_MILLIS + " ms");
    }

    static HardwareException lacking(String peripheral) {
        return new HardwareException(HardwareException.Reason.UNSUPPORTED,
                Board.name() + " has no " + peripheral);
    }

    /** Interrupting the thread neither ends this sleep nor is lost. */
    static native void sleepUntil(long nanoTime);
}
