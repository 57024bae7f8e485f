package barebean;

import barebean.internal.Guard;
import barebean.vm.Vm;
import java.util.Objects;

/** Attaches listeners to the chip's interrupt lines. With {@link Registers}, that is all a driver needs. */
public final class Interrupts {
    private Interrupts() {
    }

    /**
     * Enables an interrupt and calls a listener for it. The line is masked from the moment it fires until the
     * listener returns, so the listener must clear the peripheral's flag, or it is called again at once.
     * Requests that arrive meanwhile merge, and count only if the peripheral still asserts the line.
     *
     * @param irq the line's number in the chip's manual, counting from 0
     * @param listener called on a thread of its own
     * @return the subscription; closing it disables the line
     * @throws HardwareException if the chip has no such line, or it has a handler already
     */
    public static Subscription attach(int irq, Runnable listener) {
        Objects.requireNonNull(listener);
        Guard.check("irq", Integer.toString(irq));
        return new InterruptSubscription(irq, listener);
    }

    /**
     * Enables an interrupt, waits in this thread until it fires, and disables it again. A request from before the
     * call counts if the peripheral still asserts the line. Interrupting the thread neither ends the wait nor is lost.
     *
     * @param irq the line's number in the chip's manual, counting from 0
     * @param timeoutMillis the longest wait, or 0 for no limit
     * @return false if the time ran out
     * @throws HardwareException if the chip has no such line, or it has a handler already
     */
    public static boolean await(int irq, int timeoutMillis) {
        if (Vm.manager != null) {
            Guard.check("irq", Integer.toString(irq));
        }
        return new EventWait().awaitIrq(irq, EventWait.deadline(timeoutMillis));
    }
}
