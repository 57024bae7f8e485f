import barebean.DigitalInput;
import barebean.Edge;
import barebean.Subscription;

/** Edge listeners on the lm3s6965evb. */
public class Edges {
    private static final StringBuffer LOG = new StringBuffer();
    private static final Object GATE = new Object();

    public static void main(String[] args) throws InterruptedException {
        try (DigitalInput first = DigitalInput.open("PB0"); DigitalInput second = DigitalInput.open("PB1")) {
            for (Edge edge : Edge.values()) {
                Subscription subscription = first.onEdge(edge, Edges::note);
                Wire.pulse(0, 2);
                subscription.close();
                Wire.pulse(0, 1);
                report(edge.name());
            }
            bursts(first, second);
            failingListener(first);
            bouncingContact(first);
            second.onEdge(Edge.BOTH, Edges::note);
        }
        Wire.pulse(1, 1);
        report("closed with its input");
    }

    /** The first listener is held up at its first event, and the second shares its interrupt. */
    private static void bursts(DigitalInput first, DigitalInput second) throws InterruptedException {
        Subscription slow = first.onEdge(Edge.BOTH, high -> {
            synchronized (GATE) {
                note(high);
            }
        });
        Subscription quick = second.onEdge(Edge.RISING, high -> LOG.append('q'));
        for (int pulses : new int[] {16, 20, 1}) {
            synchronized (GATE) {
                Wire.pulse(0, pulses);
                Wire.pulse(1, 1);
                Thread.yield();
            }
            report(2 * pulses + " edges, " + slow.lostEvents() + " lost so far");
        }
        slow.close();
        Wire.pulse(1, 2);
        quick.close();
        report("sharer");
    }

    private static void failingListener(DigitalInput input) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> LOG.append("[" + thread.getName() + ": " + e + "]"));
        Subscription subscription = input.onEdge(Edge.BOTH, high -> {
            if (high) {
                throw new IllegalStateException("high");
            }
            LOG.append("priority " + Thread.currentThread().getPriority());
        });
        Wire.pulse(0, 1);
        report("failing");
        subscription.close();
    }

    private static void bouncingContact(DigitalInput input) throws InterruptedException {
        Subscription subscription = input.onEdge(Edge.BOTH, 10, Edges::note);
        for (boolean level : new boolean[] {true, false}) {
            Wire.pulse(0, 50);
            Wire.set(0, level);
            Thread.sleep(30);
        }
        Wire.pulse(0, 1);
        Thread.sleep(30);
        report("debounced, " + subscription.lostEvents() + " lost");
        subscription.close();
    }

    private static void note(boolean high) {
        LOG.append(high ? '1' : '0');
    }

    private static void report(String name) throws InterruptedException {
        Thread.sleep(1);
        System.out.println(name + ": " + LOG);
        LOG.setLength(0);
    }
}
