package java.util.concurrent;

import barebean.internal.concurrent.Rendezvous;
import barebean.internal.concurrent.Waits;

@SuppressWarnings("unchecked")
public class Exchanger<V> {
    private final Rendezvous place = new Rendezvous();

    public Exchanger() {}

    public V exchange(V item) throws InterruptedException {
        return (V) place.meet(item, 0, Waits.FOREVER).item;
    }

    public V exchange(V item, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Rendezvous.Party party = place.meet(item, 0, unit.toNanos(timeout));
        if (party == null) {
            throw new TimeoutException();
        }
        return (V) party.item;
    }
}
