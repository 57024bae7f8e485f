package com.sun.net.httpserver;

/** How much memory and time clients can take of a server. Times are in milliseconds. */
final class Limits {
    private static final int HEAP = (int) Math.min(Runtime.getRuntime().maxMemory(), 1 << 20);

    /** Each has a thread, two buffers in the stack, and a request's head. */
    static final int CONNECTIONS = Math.max(2, Math.min(HEAP / (16 * 1024), 32));

    /** A request's line and headers together. */
    static final int HEAD_BYTES = Math.max(1024, Math.min(HEAP / 32, 8192));

    /** A header takes some 50 bytes beyond its text. */
    static final int HEADERS = Math.max(24, Math.min(HEAP / 2048, 100));

    /** How much of a request that nobody reads is passed over, so that its connection can go on or end in order. */
    static final int UNREAD_BYTES = 64 * 1024;

    /** For a whole head with the wait before it, and for each read and write of a body. */
    static final int TIME_OUT = 30_000;

    /** For the client to close its side, after the last response. */
    static final int FAREWELL = 2000;

    /** While others wait: how far a client that has no request in hand may fall behind the slowest pace. */
    static final int IDLE_GRACE = 500;

    /** The same before a first request, which no client repeats. A lost segment takes a second to come again. */
    static final int FIRST_GRACE = 2000;

    /** While others wait: the same in a request's or a response's body. */
    static final int BODY_GRACE = 5000;

    /** The slowest pace. */
    static final int MILLIS_PER_BYTE = 2;

    /** How often those who wait look for a client that has used up its grace. */
    static final int POLL = 100;

    private Limits() {}
}
