package barebean;

/**
 * A piece of hardware that is held until it is closed. The collector never closes one, so an output keeps
 * its level and a listener keeps running after the last reference is gone.
 */
public abstract class Resource implements AutoCloseable {
    // vm/runtime/natives/hardware.h mirrors these two fields.
    private final String description;
    int handle = Hal.CLOSED;

    Resource(String description) {
        this.description = description;
    }

    /** {@return false once this has been closed} */
    public final boolean isOpen() {
        return handle != Hal.CLOSED;
    }

    /** Stops the hardware and frees its pins, which are left floating. Closing again does nothing. */
    @Override
    public void close() {
        release();
    }

    /** {@return what this is and which pins it uses} */
    @Override
    public final String toString() {
        return description;
    }

    final IllegalStateException closed() {
        return new IllegalStateException(description.concat(" is closed"));
    }

    /** Throws if the controller refused a setting. */
    final void checkSetting(int status, String setting) {
        if (status == Hal.CLOSED) {
            throw closed();
        }
        if (status < 0) {
            throw refusal(status, explainSetting(status, setting));
        }
    }

    static HardwareException refusal(int status, String message) {
        return new HardwareException(
                status == Hal.IN_USE ? HardwareException.Reason.IN_USE : HardwareException.Reason.UNSUPPORTED, message);
    }

    /** The same for the first setting: a resource that fails to open keeps nothing. */
    final void checkOpened(int status, String setting) {
        if (status < 0) {
            release();
            checkSetting(status, setting);
        }
    }

    /** Takes up to three pins, one in each byte, and sets the handle. */
    final native int claim(int kind, int pins);

    final native String explainClaim(int status, int kind, int pins, String[] names);

    private native String explainSetting(int status, String setting);

    private native void release();

    /** For a GPIO pin: one word of its HalGpioAccess. */
    final native int access(int word);

    final native int configureGpio(int mode, boolean high);
}
