package barebean;

import barebean.vm.Vm;

/**
 * A pin that the program drives high or low.
 *
 * <p>{@link #on()} and {@link #off()} follow the board's wiring, so they light and darken an LED whichever
 * level does that. On a pin opened by the chip's name for it, on is high.
 */
public final class DigitalOutput extends Resource {
    // HalGpioMode.
    private static final int PUSH_PULL = 3;
    private static final int OPEN_DRAIN = 4;

    // The states. In the first two a single store changes the pin.
    private static final int LOW = 0;
    private static final int HIGH = 1;
    /** Added to the level where the pin shares a plain register with others, and once it is closed. */
    private static final int INDIRECT = 2;

    private final int highAddress;
    private final int highValue;
    private final int lowAddress;
    private final int lowValue;
    private int state;
    private final boolean activeLow;

    private DigitalOutput(String pin, int mode, boolean high) {
        super("output ".concat(pin));
        activeLow = isActiveLow(pin);
        Pins.claim(this, Hal.GPIO, pin);
        checkOpened(configureGpio(mode, high), mode == PUSH_PULL ? "a driver" : "an open drain");
        highAddress = access(2);
        highValue = access(3);
        lowAddress = access(4);
        lowValue = access(5);
        state = (high ? HIGH : LOW) + (highAddress == 0 ? INDIRECT : 0);
    }

    /**
     * Opens a pin as an output that starts off.
     *
     * @param pin the pin's name
     * @return the output
     * @throws HardwareException if there is no such pin, it is in use, or it cannot be an output
     */
    public static DigitalOutput open(String pin) {
        return open(pin, isActiveLow(pin));
    }

    /**
     * Opens a pin as an output that has a given level from its first moment, as a chip select needs.
     *
     * @param pin the pin's name
     * @param high the level
     * @return the output
     * @throws HardwareException if there is no such pin, it is in use, or it cannot be an output
     */
    public static DigitalOutput open(String pin, boolean high) {
        return new DigitalOutput(pin, PUSH_PULL, high);
    }

    /**
     * Opens a pin that pulls the line low or lets go of it, and starts by letting go. The line needs a
     * pull-up resistor.
     *
     * @param pin the pin's name
     * @return the output
     * @throws HardwareException if there is no such pin, it is in use, or it cannot be an output
     */
    public static DigitalOutput openDrain(String pin) {
        return new DigitalOutput(pin, OPEN_DRAIN, true);
    }

    private static boolean isActiveLow(String pin) {
        return (Pins.find(pin) & Pins.ACTIVE_LOW) != 0;
    }

    /** Drives the pin high. */
    public void high() {
        if (state < INDIRECT) {
            state = HIGH;
            Vm.poke(highAddress, highValue);
        } else {
            setIndirectly(HIGH);
        }
    }

    /** Drives the pin low. */
    public void low() {
        if (state < INDIRECT) {
            state = LOW;
            Vm.poke(lowAddress, lowValue);
        } else {
            setIndirectly(LOW);
        }
    }

    /** Drives the pin to the other level. */
    public void toggle() {
        int before = state;
        if (before == LOW) {
            state = HIGH;
            Vm.poke(highAddress, highValue);
            return;
        }
        if (before == HIGH) {
            state = LOW;
            Vm.poke(lowAddress, lowValue);
            return;
        }
        setIndirectly(~before & HIGH);
    }

    /**
     * Drives the pin to a level.
     *
     * @param high true for high
     */
    public void set(boolean high) {
        if (high) {
            high();
        } else {
            low();
        }
    }

    /** Turns on what the board has at this pin. */
    public void on() {
        set(!activeLow);
    }

    /** Turns off what the board has at this pin. */
    public void off() {
        set(activeLow);
    }

    /** {@return whether the level last set is high} */
    public boolean isHigh() {
        return (state & HIGH) != 0;
    }

    /** {@return whether the level last set is the one for on} */
    public boolean isOn() {
        return isHigh() != activeLow;
    }

    /** {@return whether the line itself is high; another device may hold an open-drain line low} */
    public boolean sense() {
        if (!isOpen()) {
            throw closed();
        }
        return (Vm.peek(access(0)) & access(1)) != 0;
    }

    @Override
    public void close() {
        state |= INDIRECT;
        super.close();
    }

    private void setIndirectly(int level) {
        if (configureGpio(PUSH_PULL, level == HIGH) == Hal.CLOSED) {
            throw closed();
        }
        state = INDIRECT + level;
    }
}
