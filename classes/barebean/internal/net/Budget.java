package barebean.internal.net;

/** How much of the heap peers can make the stack hold. Nothing is taken before it is needed. */
final class Budget {
    private static final int HEAP = (int) Runtime.getRuntime().maxMemory();

    /** A TCP connection's buffer, each way. */
    static final int BUFFER = HEAP >= 24 * 1024 ? 2048 : HEAP >= 8 * 1024 ? 1024 : 256;

    /** For bytes that cannot be held back: a UDP socket's queue, a datagram in fragments, and loopback's buffers. */
    static final int QUEUE = Math.max(BUFFER, Math.min(HEAP >> 4, 0xffff));

    /** How many connections, with one full buffer each, take a quarter of the heap. */
    static final int CONNECTIONS = Math.max(1, Math.min(HEAP / (4 * (BUFFER + 256)), 128));

    private Budget() {}
}
