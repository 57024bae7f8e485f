package barebean.internal.net;

/** How much of the heap peers can make the stack hold. Nothing is taken before it is needed. */
final class Budget {
    private Budget() {}

    private static int heap() {
        return (int) Runtime.getRuntime().maxMemory();
    }

    /** A TCP connection's buffer, each way. */
    static int buffer() {
        int heap = heap();
        return heap >= 24 * 1024 ? 2048 : heap >= 8 * 1024 ? 1024 : 256;
    }

    /** For bytes that cannot be held back: a UDP socket's queue, a datagram in fragments, and loopback's buffers. */
    static int queue() {
        return Math.max(buffer(), Math.min(heap() >> 4, 0xffff));
    }

    /** How many connections, with one full buffer each, take a quarter of the heap. */
    static int connections() {
        return Math.max(1, Math.min(heap() / (4 * (buffer() + 256)), 128));
    }
}
