package barebean.internal.concurrent;

import java.util.ArrayDeque;

/** Pairs threads up, first come first served, and swaps their items. */
public final class Rendezvous {
    private final ArrayDeque<Party> waiting = new ArrayDeque<>();

    public static final class Party {
        public Object item;
        private int side;
        private boolean met;
    }

    /** Meets a waiting party whose side is the negative of this one. Returns what that brought, or null. */
    public synchronized Party meet(Object item, int side) {
        if (waiting.isEmpty() || waiting.peekFirst().side != -side) {
            return null;
        }
        Party own = new Party();
        Party other = waiting.pollFirst();
        own.item = other.item;
        other.item = item;
        other.met = true;
        notifyAll();
        return own;
    }

    /** The same, but waits for a party to come. */
    public synchronized Party meet(Object item, int side, long nanos) throws InterruptedException {
        Waits.checkInterrupt();
        Party own = meet(item, side);
        if (own != null) {
            return own;
        }
        own = new Party();
        own.item = item;
        own.side = side;
        waiting.addLast(own);
        try {
            while (!own.met && nanos > 0) {
                nanos = Waits.await(this, nanos);
            }
        } catch (InterruptedException interrupt) {
            if (!own.met) {
                throw interrupt;
            }
            Thread.currentThread().interrupt();
        } finally {
            waiting.remove(own);
        }
        return own.met ? own : null;
    }
}
