package barebean.internal.net;

/** A queue that knows how much of the heap it holds. */
final class Datagrams {
    /** A Datagram, and its array's header. */
    private static final int OVERHEAD = 32;

    private Datagram first;
    private Datagram last;
    int size;

    /** Drops the datagram if the queue has reached its limit, so one of any length fits an empty queue. */
    void add(int limit, int address, int port, byte[] bytes, int at, int length) {
        if (size < limit) {
            Datagram added = new Datagram(address, port, bytes, at, length);
            if (first == null) {
                first = added;
            } else {
                last.next = added;
            }
            last = added;
            size += length + OVERHEAD;
        }
    }

    /** Null if there is none. */
    Datagram take() {
        Datagram taken = first;
        if (taken != null) {
            first = taken.next;
            taken.next = null;
            last = first == null ? null : last;
            size -= taken.data.length + OVERHEAD;
        }
        return taken;
    }
}
