package barebean;

/**
 * A pin that puts out pulses, to dim an LED, sound a buzzer or steer a servo.
 *
 * <p>Neighbouring pins often share a counter, and then must have the same frequency.
 */
public final class Pwm extends Resource {
    /** Far finer than any counter. */
    private static final int FINEST_WHOLE = 1 << 30;

    private int hertz;
    /** In ticks of the counter. */
    private int period;
    /** The duty cycle as it was asked for. Each width is rounded from this, and never from an earlier width. */
    private int parts;
    private int whole;

    private Pwm(String pin, int hertz) {
        super("PWM on " + pin);
        String setting = hertz + " Hz";
        Pins.claim(this, Hal.PWM, pin);
        whole = 1;
        period = start(hertz, parts, whole);
        checkOpened(period, setting);
        this.hertz = hertz;
    }

    /**
     * Opens a pin for pulses. It stays low until it is given a duty cycle or a pulse width. Every board with
     * PWM has a pin {@code "PWM"}.
     *
     * @param pin the pin's name
     * @param hertz pulses per second
     * @return the output
     * @throws HardwareException if there is no such pin, it is in use, or it cannot pulse at that rate
     */
    public static Pwm open(String pin, int hertz) {
        return new Pwm(pin, checkRate(hertz));
    }

    /**
     * Sets the part of each period for which the pin is high.
     *
     * @param fraction from 0, always low, to 1, always high
     */
    public synchronized void setDutyCycle(double fraction) {
        if (!(fraction >= 0 && fraction <= 1)) {
            throw new IllegalArgumentException("a duty cycle must be from 0 to 1");
        }
        setDutyCycle((int) (fraction * FINEST_WHOLE + 0.5), FINEST_WHOLE);
    }

    /**
     * Sets the part of each period for which the pin is high, with no floating-point code in the image.
     *
     * @param parts from 0, always low, to {@code whole}, always high
     * @param whole the number of parts in a period, such as 100 or 255
     */
    public synchronized void setDutyCycle(int parts, int whole) {
        if (parts < 0 || parts > whole || whole == 0) {
            throw new IllegalArgumentException(parts + " of " + whole + " is not a duty cycle");
        }
        if (!write(parts, whole, period)) {
            throw closed();
        }
        this.parts = parts;
        this.whole = whole;
    }

    /**
     * Sets the time for which the pin is high in each period.
     *
     * @param micros from 0 to the length of a period
     */
    public synchronized void setPulseMicros(int micros) {
        long millionths = (long) micros * hertz;
        if (micros < 0 || millionths > 1_000_000) {
            throw new IllegalArgumentException("a pulse of " + micros + " us does not fit " + hertz + " Hz");
        }
        setDutyCycle((int) millionths, 1_000_000);
    }

    /**
     * Changes the frequency and keeps the duty cycle.
     *
     * @param hertz pulses per second
     * @throws HardwareException if the counter cannot run at that rate, or another pin shares it
     */
    public synchronized void setFrequency(int hertz) {
        int ticks = start(checkRate(hertz), parts, whole);
        checkSetting(ticks, hertz + " Hz");
        this.hertz = hertz;
        period = ticks;
    }

    /** {@return the frequency last set, in hertz} */
    public int frequency() {
        return hertz;
    }

    /** {@return how many different pulse widths above zero there are at this frequency} */
    public int steps() {
        return period;
    }

    private static int checkRate(int hertz) {
        if (hertz <= 0) {
            throw new IllegalArgumentException("a frequency must be positive: " + hertz);
        }
        return hertz;
    }

    /** Returns the period in ticks, or a status. No other thread runs between the new period and the new width. */
    private native int start(int rate, int highParts, int allParts);

    private native boolean write(int highParts, int allParts, int ticks);
}
