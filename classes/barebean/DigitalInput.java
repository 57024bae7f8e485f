package barebean;

import barebean.vm.Vm;
import java.util.Objects;

/**
 * A pin that the program reads or listens to.
 *
 * <pre>{@code
 * DigitalInput button = DigitalInput.open("BUTTON");
 * button.onPress(() -> System.out.println("pressed"));
 * }</pre>
 */
public final class DigitalInput extends Resource {
    private static final int BUTTON_DEBOUNCE_MILLIS = 20;

    private Subscription subscription;
    private final int address;
    private final int mask;
    private final boolean activeLow;

    private DigitalInput(String pin, int pull) {
        super("input " + pin);
        activeLow = (Pins.find(pin) & Pins.ACTIVE_LOW) != 0;
        Pins.claim(this, Hal.GPIO, pin);
        checkOpened(configureGpio(pull, false), pull == 0 ? "its level read" : "a pull resistor");
        address = access(0);
        mask = access(1);
    }

    /**
     * Opens a pin as an input, with the pull that the board's wiring of it needs. A pin opened by the chip's
     * name for it has none.
     *
     * @param pin the pin's name
     * @return the input
     * @throws HardwareException if there is no such pin, it is in use, or it cannot be an input
     */
    public static DigitalInput open(String pin) {
        return new DigitalInput(pin, Pins.find(pin) >> Pins.PULL_SHIFT);
    }

    /**
     * Opens a pin as an input with a given pull.
     *
     * @param pin the pin's name
     * @param pull the resistor to connect
     * @return the input
     * @throws HardwareException if there is no such pin, it is in use, or it lacks that resistor
     */
    public static DigitalInput open(String pin, Pull pull) {
        return new DigitalInput(pin, pull.ordinal());
    }

    /** {@return whether the pin is high now} */
    public boolean isHigh() {
        if (handle == Hal.CLOSED) {
            throw closed();
        }
        return (Vm.peek(address) & mask) != 0;
    }

    /** {@return whether the board's button at this pin is pressed; for any other pin, whether it is high} */
    public boolean isOn() {
        return isHigh() != activeLow;
    }

    /**
     * Calls a listener for every edge. A pin has one listener at a time. Where a pin has no interrupt, it is
     * sampled every 5 ms.
     *
     * @param edge the edges wanted
     * @param listener called on a thread of its own
     * @return the subscription, which also ends when this input is closed
     * @throws HardwareException if the pin has a listener, or the interrupt that it needs is taken
     */
    public Subscription onEdge(Edge edge, EdgeListener listener) {
        return onEdge(edge, 0, listener);
    }

    /**
     * Calls a listener for every edge of a contact that bounces. The first edge counts at once. The pin is
     * then ignored for a while, and counts again if it has settled at the other level.
     *
     * @param edge the edges wanted
     * @param debounceMillis how long to ignore the pin, or 0 to report every edge
     * @param listener called on a thread of its own
     * @return the subscription, which also ends when this input is closed
     * @throws HardwareException if the pin has a listener, or the interrupt that it needs is taken
     */
    public Subscription onEdge(Edge edge, int debounceMillis, EdgeListener listener) {
        if (debounceMillis < 0) {
            throw new IllegalArgumentException("negative debounce time: " + debounceMillis);
        }
        return subscribe(edge.ordinal() + 1, debounceMillis, Objects.requireNonNull(listener));
    }

    /**
     * Runs an action each time the input turns {@linkplain #isOn() on}, debounced for 20 ms.
     *
     * @param action called on a thread of its own
     * @return the subscription, which also ends when this input is closed
     * @throws HardwareException if the pin has a listener, or the interrupt that it needs is taken
     */
    public Subscription onPress(Runnable action) {
        Objects.requireNonNull(action);
        int edge = activeLow ? EdgeSubscription.FALLING : EdgeSubscription.RISING;
        return subscribe(edge, BUTTON_DEBOUNCE_MILLIS, high -> action.run());
    }

    /**
     * Waits in this thread until the pin has a level, or has had it for a moment. Meanwhile the thread counts as the
     * pin's listener. Interrupting the thread neither ends the wait nor is lost.
     *
     * @param high the level
     * @param timeoutMillis the longest wait, or 0 for no limit
     * @return false if the time ran out
     * @throws HardwareException if the pin has a listener, or the interrupt that it needs is taken
     * @throws IllegalStateException if the input is closed, also during the wait
     */
    public boolean await(boolean high, int timeoutMillis) {
        long deadline = EventWait.deadline(timeoutMillis);
        EventWait wait = new EventWait();
        synchronized (this) {
            checkUnheard();
            if (isHigh() == high) {
                return true;
            }
            wait.watch(this, high);
            subscription = wait;
        }
        return wait.awaitLevel(this, high, deadline);
    }

    private void checkUnheard() {
        if (subscription != null && subscription.isOpen()) {
            throw new HardwareException(HardwareException.Reason.IN_USE, toString() + " already has a listener");
        }
    }

    private synchronized Subscription subscribe(int edges, int debounceMillis, EdgeListener listener) {
        checkUnheard();
        subscription = new EdgeSubscription(this, edges, debounceMillis, listener);
        return subscription;
    }

    /** The level, for a subscription that may find the input closed. */
    boolean sample() {
        return (Vm.peek(address) & mask) != 0;
    }

    @Override
    public synchronized void close() {
        if (subscription != null) {
            subscription.close();
        }
        super.close();
    }
}
