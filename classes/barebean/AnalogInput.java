package barebean;

/** A pin whose voltage the program measures. Threads may read different pins at the same time. */
public final class AnalogInput extends Resource {
    /** What {@link #read()} gives at the top of the range, on every board. */
    public static final int FULL_SCALE = 65535;

    private AnalogInput(String pin) {
        super("analog input " + pin);
        Pins.claim(this, Hal.ADC, pin);
        start();
    }

    /**
     * Opens a pin for measuring. Every board with a converter has a pin {@code "A0"}.
     *
     * @param pin the pin's name
     * @return the input
     * @throws HardwareException if there is no such pin, it is in use, or it has no converter
     */
    public static AnalogInput open(String pin) {
        return new AnalogInput(pin);
    }

    /**
     * Measures once.
     *
     * @return the voltage on a scale from 0 to {@link #FULL_SCALE}, whatever the converter's resolution
     * @throws HardwareException if the converter does not finish
     */
    public int read() {
        int raw = readRaw();
        int bits = bits();
        return raw << 16 - bits | raw >> 2 * bits - 16;
    }

    /**
     * Measures once.
     *
     * @return the voltage in millivolts, supposing that the reference has its nominal voltage
     * @throws HardwareException if the converter does not finish
     */
    public int readMillivolts() {
        return (read() * fullScaleMillivolts() + FULL_SCALE / 2) / FULL_SCALE;
    }

    /**
     * Measures once.
     *
     * @return the converter's own result, of {@link #bits()} bits
     * @throws HardwareException if the converter does not finish
     */
    public int readRaw() {
        // All pins share the one converter.
        synchronized (AnalogInput.class) {
            for (int attempts = 0;; attempts++) {
                int value = convert(attempts == 0);
                if (value >= 0) {
                    return value;
                }
                if (value == Hal.CLOSED) {
                    throw closed();
                }
                if (!Hal.linger(attempts)) {
                    throw Hal.timeout(toString());
                }
            }
        }
    }

    /** {@return the converter's resolution} */
    public native int bits();

    private static native int fullScaleMillivolts();

    private native void start();

    private native int convert(boolean begin);
}
