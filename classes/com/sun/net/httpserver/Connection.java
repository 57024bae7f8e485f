package com.sun.net.httpserver;

import barebean.internal.http.BadMessageException;
import barebean.internal.http.HeaderList;
import barebean.internal.http.MessageInput;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;

/** The thread of one client's connection. It does all the waiting for that client that no handler asks for. */
final class Connection implements Runnable {
    final Peer peer;

    /** Null between requests. */
    volatile Exchange exchange;

    private final Server server;
    private final MessageInput source;
    private volatile int idleGrace = Limits.FIRST_GRACE;

    Connection(Server server, Socket socket) throws IOException {
        this.server = server;
        peer = new Peer(this, socket);
        source = MessageInput.ofRequests(peer.in, Limits.HEAD_BYTES, Limits.HEADERS);
    }

    @Override
    public void run() {
        try {
            while (serve()) {
                continue;
            }
            // A close with unread bytes is a reset, which could overtake the last response.
            peer.socket.shutdownOutput();
            peer.begin(Limits.FAREWELL);
            skip(peer.in);
        } catch (IOException | OutOfMemoryError e) {
            // The client has left or is too slow, or there is no room for it. Others are not concerned.
        } finally {
            while (!finish()) {
                Server.pause();
            }
        }
    }

    /** False if the heap was too full even for this. */
    private boolean finish() {
        try {
            drop();
            peer.socket.close();
            server.places.release(this);
            return true;
        } catch (IOException | OutOfMemoryError e) {
            return false;
        }
    }

    /** Has one request answered. Returns whether another may follow. */
    private boolean serve() throws IOException {
        peer.begin(Limits.TIME_OUT);
        Exchange current = receive();
        idleGrace = Limits.IDLE_GRACE;
        if (current == null) {
            return false;
        }
        peer.begin(0);
        exchange = current;
        server.dispatcher.await(current);
        if (!current.isComplete && current.responseBody.endsWithConnection()) {
            drop();
        }
        InputStream unread = current.requestBody.reclaim();
        peer.begin(Limits.TIME_OUT);
        exchange = null;
        return current.isComplete && current.keepsAlive && skip(unread);
    }

    /** Reads a head. Returns null if there is none, or it has been refused. */
    private Exchange receive() throws IOException {
        String line = null;
        try {
            line = source.readStartLine();
            if (line == null) {
                return null;
            }
            Request request = new Request(line, source);
            Context context = server.contextFor(request.uri.getPath());
            if (context == null) {
                throw new BadMessageException(404, "No context found for request");
            }
            if (context.getHandler() == null) {
                throw new BadMessageException(500, "No handler for context");
            }
            if (request.expectsContinue()) {
                Heads.write(peer.out, 100, new HeaderList());
            }
            return new Exchange(server, peer, request, context);
        } catch (BadMessageException fault) {
            Heads.refuse(peer.out, fault, line == null || !line.startsWith("HEAD "));
            return null;
        }
    }

    /** Returns whether the stream ended within the limit. */
    private static boolean skip(InputStream in) throws IOException {
        byte[] scrap = new byte[128];
        for (int total = 0, count; total <= Limits.UNREAD_BYTES; total += count) {
            count = in.read(scrap, 0, scrap.length);
            if (count < 0) {
                return true;
            }
        }
        return false;
    }

    /** By how long it has outstayed its grace, if that is positive. It then has to give way to those who wait. */
    long overstay() {
        Exchange current = exchange;
        if (current == null) {
            return peer.lag() - idleGrace;
        }
        long behind = peer.lag() - Limits.BODY_GRACE;
        // One that was put aside, to be answered later, may have been forgotten.
        return current.stage == Exchange.RUNNING ? behind : Math.max(behind, peer.quiet() - Limits.TIME_OUT);
    }

    /** Ends the connection, from any thread. A body that is cut short must not look whole, so it may take a reset. */
    void drop() {
        Exchange current = exchange;
        if (current != null) {
            current.end(false);
        }
        peer.cut(current != null && !current.isComplete && current.responseBody.endsWithConnection());
    }
}
