package com.sun.net.httpserver;

import barebean.internal.http.BodyOutput;
import barebean.internal.http.MessageInput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** A handler's view of a response's body. Closing it ends the exchange. */
final class ResponseBody extends OutputStream {
    private final Exchange exchange;

    /** Null until the head is sent. */
    private BodyOutput body;

    /** The bytes that are owed, or {@link MessageInput#CHUNKED} or {@link MessageInput#UNSTATED}. */
    private volatile long left = MessageInput.CHUNKED;

    ResponseBody(Exchange exchange) {
        this.exchange = exchange;
    }

    synchronized void begin(OutputStream out, long length) {
        body = new BodyOutput(out, length);
        left = length;
    }

    boolean isAllSent() {
        return left == 0;
    }

    /** Whether only the connection's end marks the body's. */
    boolean endsWithConnection() {
        return left == MessageInput.UNSTATED;
    }

    private void checkBegun() throws IOException {
        if (body == null) {
            throw new IOException("response headers not sent yet");
        }
    }

    private void checkRoom(int count) throws IOException {
        checkBegun();
        if (exchange.isOver()) {
            throw new IOException("stream closed");
        }
        if (left >= 0 && count > left) {
            throw new IOException("too many bytes to write to stream");
        }
    }

    @Override
    public synchronized void write(int value) throws IOException {
        checkRoom(1);
        body.write(value);
        left -= left > 0 ? 1 : 0;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        if (count > 0) {
            checkRoom(count);
            body.write(bytes, offset, count);
            left -= left > 0 ? count : 0;
        }
    }

    @Override
    public synchronized void flush() throws IOException {
        checkBegun();
        if (!exchange.isOver()) {
            body.flush();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        checkBegun();
        if (exchange.isOver()) {
            return;
        }
        try {
            if (left > 0) {
                body.flush();
                throw new IOException("insufficient bytes written to stream");
            }
            body.close();
        } finally {
            exchange.end(body.isComplete());
        }
    }
}
