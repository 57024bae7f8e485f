package com.sun.net.httpserver;

import barebean.internal.http.HeaderList;
import barebean.internal.http.MessageInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** One request and its response. As a task for the executor, it runs the context's handler. */
final class Exchange extends HttpExchange implements Runnable {
    /** Where the handler is. An exchange can be over before it returns, or long after. */
    static final int WAITING = 0;
    static final int RUNNING = 1;
    static final int RETURNED = 2;

    final RequestBody requestBody;
    final ResponseBody responseBody = new ResponseBody(this);
    volatile int stage = WAITING;
    HttpPrincipal principal;

    /** The next in the server's queue. */
    Exchange next;

    /** Whether the whole response was sent. */
    boolean isComplete;

    /** Whether the connection may carry another request, if the response is complete. */
    boolean keepsAlive;

    private final Server server;
    private final Peer peer;
    private final Request request;
    private final Context context;
    private final InetSocketAddress localAddress;
    private final Headers responseHeaders = new Headers();
    private Headers requestHeaders;
    private Map<String, Object> attributes;
    private InputStream in;
    private OutputStream out = responseBody;
    private int responseCode = -1;
    private volatile boolean isOver;

    Exchange(Server server, Peer peer, Request request, Context context) {
        this.server = server;
        this.peer = peer;
        this.request = request;
        this.context = context;
        // A closed socket no longer knows it.
        localAddress = (InetSocketAddress) peer.socket.getLocalSocketAddress();
        requestBody = new RequestBody(request.body);
        in = requestBody;
    }

    @Override
    public void run() {
        stage = RUNNING;
        try {
            if (!isOver) {
                context.handle(this);
            }
            // Handlers often leave out the close, and the client cannot tell.
            if (responseBody.isAllSent() && request.body.isFinished()) {
                end(true);
            }
        } catch (Throwable thrown) {
            fail(thrown);
        } finally {
            stage = RETURNED;
        }
    }

    /** As on OpenJDK, an exception only ends the connection. An error is reported too. */
    void fail(Throwable thrown) {
        end(false);
        if (thrown instanceof Error) {
            Server.report(thrown);
        }
    }

    boolean isOver() {
        return isOver;
    }

    /** Hands the connection back to its thread. Only the first call counts. */
    void end(boolean isWhole) {
        while (true) {
            try {
                synchronized (server.lock) {
                    isComplete |= isWhole && !isOver;
                    isOver = true;
                    server.lock.notifyAll();
                    return;
                }
            } catch (OutOfMemoryError e) {
                Server.pause();
            }
        }
    }

    @Override
    public void sendResponseHeaders(int code, long length) throws IOException {
        if (responseCode != -1) {
            throw new IOException("headers already sent");
        }
        if (isOver) {
            throw new IOException("stream closed");
        }
        if (length < -1) {
            throw new IllegalArgumentException("Content-Length: " + length);
        }
        boolean mayHaveBody = code / 100 != 1 && code != 204 && code != 304 && !request.method.equals("HEAD");
        long framing = mayHaveBody ? frame(length) : 0;
        keepsAlive = request.keepsAlive() && framing != MessageInput.UNSTATED;
        String date = Heads.date();
        if (date != null) {
            responseHeaders.set("Date", date);
        }
        HeaderList headers = responseHeaders.toList();
        settleConnection(headers);
        responseCode = code;
        Heads.write(peer.out, code, headers);
        responseBody.begin(peer.out, framing);
        if (framing == 0) {
            end(true);
        }
    }

    /** Says how the body ends, in place of anything that the handler said of it. Returns that as a BodyOutput's length. */
    private long frame(long length) {
        responseHeaders.remove("Content-length");
        responseHeaders.remove("Transfer-encoding");
        if (length != 0) {
            long bytes = Math.max(length, 0);
            responseHeaders.set("Content-length", Long.toString(bytes));
            return bytes;
        }
        if (request.isOld) {
            return MessageInput.UNSTATED;
        }
        responseHeaders.set("Transfer-encoding", "chunked");
        return MessageInput.CHUNKED;
    }

    /** Busy clients cannot keep every connection: while another waits for one, each response is its connection's last. */
    private void settleConnection(HeaderList headers) {
        boolean isLast = keepsAlive && (server.places.areWantedBack() || headers.hasToken("Connection", "close"));
        keepsAlive &= !isLast;
        if (isLast || request.isOld) {
            headers.set("Connection", keepsAlive ? "keep-alive" : "close");
        }
        if (keepsAlive && request.isOld) {
            headers.set("Keep-alive", "timeout=" + Limits.TIME_OUT / 1000);
        }
    }

    @Override
    public void close() {
        try {
            if (responseCode != -1) {
                in.close();
                out.close();
            }
        } catch (IOException e) {
            // The client learns of it from the connection's end.
        } finally {
            end(responseBody.isAllSent());
        }
    }

    @Override
    public Headers getRequestHeaders() {
        if (requestHeaders == null) {
            requestHeaders = new Headers(request.headers);
        }
        return requestHeaders;
    }

    @Override
    public Headers getResponseHeaders() {
        return responseHeaders;
    }

    @Override
    public URI getRequestURI() {
        return request.uri;
    }

    @Override
    public String getRequestMethod() {
        return request.method;
    }

    @Override
    public String getProtocol() {
        return request.protocol;
    }

    @Override
    public HttpContext getHttpContext() {
        return context;
    }

    @Override
    public InputStream getRequestBody() {
        return in;
    }

    @Override
    public OutputStream getResponseBody() {
        return out;
    }

    @Override
    public void setStreams(InputStream in, OutputStream out) {
        this.in = in == null ? this.in : in;
        this.out = out == null ? this.out : out;
    }

    @Override
    public int getResponseCode() {
        return responseCode;
    }

    @Override
    public InetSocketAddress getRemoteAddress() {
        return (InetSocketAddress) peer.socket.getRemoteSocketAddress();
    }

    @Override
    public InetSocketAddress getLocalAddress() {
        return localAddress;
    }

    @Override
    public HttpPrincipal getPrincipal() {
        return principal;
    }

    @Override
    public synchronized Object getAttribute(String name) {
        Objects.requireNonNull(name, "null name parameter");
        return (attributes != null && attributes.containsKey(name) ? attributes : context.getAttributes()).get(name);
    }

    @Override
    public synchronized void setAttribute(String name, Object value) {
        Objects.requireNonNull(name, "null name parameter");
        if (attributes == null) {
            attributes = new HashMap<>();
        }
        attributes.put(name, value);
    }
}
