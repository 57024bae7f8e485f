package barebean;

/** Delivers the requests of one interrupt line. */
final class InterruptSubscription extends Subscription implements Runnable {
    private final Runnable listener;

    InterruptSubscription(int irq, Runnable listener) {
        super("listener of IRQ " + irq);
        this.listener = listener;
        attach(irq);
        start(this);
    }

    @Override
    public void run() {
        Runnable target = listener;
        while (nextEvent() >= 0) {
            try {
                target.run();
            } catch (Throwable thrown) {
                report(thrown);
            }
            unmask();
        }
    }

    private native void unmask();
}
