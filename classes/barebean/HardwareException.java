package barebean;

/** Thrown when the board cannot do what was asked, or a device does not answer as it should. */
public class HardwareException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong, for programs that react to one cause. Later versions may add reasons. */
    public enum Reason {
        /** The board has no pin of that name. */
        NO_SUCH_PIN,
        /** The pin, controller or interrupt is already open. */
        IN_USE,
        /** The board lacks the peripheral, or the pin or controller cannot work in that way. */
        UNSUPPORTED,
        /** No device answered. */
        NO_DEVICE,
        /** The controller or the device did not finish in time. */
        TIMEOUT,
        /** The transfer broke off, or the device reported an error. */
        BUS_ERROR,
        /** The {@link Store} has no room. */
        FULL
    }

    private final Reason reason;

    /**
     * Makes an exception. Device drivers use this for their own failures.
     *
     * @param reason the kind of failure
     * @param message names the thing and the cause
     */
    public HardwareException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** {@return the kind of failure} */
    public Reason reason() {
        return reason;
    }
}
