package com.sun.net.httpserver;

import barebean.internal.http.BodyInput;
import java.io.IOException;
import java.io.InputStream;

/** A handler's view of a request's body. Closing it waits for nothing: the connection's thread passes over the rest. */
final class RequestBody extends InputStream {
    private final BodyInput body;
    private volatile boolean isClosed;

    RequestBody(BodyInput body) {
        this.body = body;
    }

    private BodyInput open() throws IOException {
        if (isClosed) {
            throw new IOException("Stream is closed");
        }
        return body;
    }

    @Override
    public synchronized int read() throws IOException {
        return open().read();
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        return open().read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return isClosed ? 0 : body.available();
    }

    @Override
    public void close() {
        isClosed = true;
    }

    /** Takes the body from the handler, once a read that another thread has begun is over. */
    synchronized BodyInput reclaim() {
        close();
        return body;
    }
}
