package barebean;

/**
 * A listener that is attached to a pin, an interrupt or a timer.
 *
 * <p>Each subscription has a thread of {@link Thread#MAX_PRIORITY}, so a listener may allocate, lock and
 * sleep, and delays no other listener while it waits. That thread keeps the program alive until the
 * subscription is closed. An exception from the listener goes to the thread's uncaught-exception handler,
 * and the listener stays attached.
 *
 * <p>Up to {@value #QUEUE_LENGTH} events wait while the listener is busy. Further ones are lost and counted,
 * and the first loss is reported on {@code System.err}.
 */
public abstract class Subscription extends Resource {
    /** How many events can wait for one listener. */
    public static final int QUEUE_LENGTH = 32;

    /** The handle of a subscription that the clock drives, and no interrupt. */
    static final int UNQUEUED = 0xff;
    /** In what nextEvent returns: the event's level, and the news that events were lost. */
    static final int LEVEL = 1;
    static final int OVERFLOW = 2;

    private Thread thread;
    private int lost;

    Subscription(String description) {
        super(description);
    }

    /** {@return how many events found the queue full, up to {@link Integer#MAX_VALUE}} */
    public final int lostEvents() {
        collectLosses();
        return lost;
    }

    /**
     * Detaches the listener and drops the events that wait. A call that is under way finishes, and this
     * does not wait for it.
     */
    @Override
    public final void close() {
        collectLosses();
        detach(thread);
    }

    final void start(Runnable delivery) {
        try {
            thread = new Thread(delivery, toString());
            thread.setDaemon(false);
            thread.setPriority(Thread.MAX_PRIORITY);
            thread.start();
        } catch (RuntimeException | Error e) {
            detach(thread);
            throw e;
        }
    }

    final void attach(int irq) {
        int status = attachIrq(irq);
        if (status == Hal.UNSUPPORTED) {
            throw Hal.lacking("IRQ " + irq);
        }
        checkAttached(status);
    }

    final void checkAttached(int status) {
        if (status < 0) {
            throw new HardwareException(HardwareException.Reason.IN_USE, "cannot attach the " + toString() + ": "
                    + (status == Hal.IN_USE ? "its interrupt is in use" : "the board has no room for more"));
        }
    }

    final void collectLosses() {
        countLost(takeLosses());
    }

    final void countLost(long count) {
        int before = lost;
        long total = before + count;
        lost = total > Integer.MAX_VALUE ? Integer.MAX_VALUE : (int) total;
        if (before == 0 && count > 0) {
            System.err.println("barebean: the " + toString() + " is too slow and loses events; see lostEvents()");
        }
    }

    static void report(Throwable thrown) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    }

    /** These set the handle. They return it, or a status. */
    final native int attachPin(int port, int edges);

    private native int attachIrq(int irq);

    /** Waits for an event. Hal.CLOSED once this is closed. */
    final native int nextEvent();

    /** Waits for a time. False once this is closed. */
    final native boolean awaitTime(long nanoTime);

    final native void dropEvents();

    private native int takeLosses();

    final native void detach(Thread waiting);
}
