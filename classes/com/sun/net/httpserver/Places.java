package com.sun.net.httpserver;

import java.io.IOException;
import java.net.Socket;

/** A server's fixed number of places for connections, and the thread that fills them. */
final class Places implements Runnable {
    private final Server server;
    private final Connection[] connections = new Connection[Limits.CONNECTIONS];

    /** Whether a client has been accepted, and waits for a place. */
    private volatile boolean isCrowded;

    Places(Server server) {
        this.server = server;
    }

    void open() {
        startDaemon(this, "HTTP-Acceptor");
    }

    private static void startDaemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        Socket socket = null;
        while (server.takesRequests() || socket != null) {
            try {
                if (socket == null) {
                    socket = server.listener.accept();
                }
                admit(socket);
                socket = null;
            } catch (IOException | SecurityException e) {
                socket = null;
            } catch (OutOfMemoryError e) {
                Server.pause();
            }
        }
    }

    /** Waits for a free place, and starts the connection's thread. */
    private void admit(Socket socket) throws IOException {
        while (true) {
            synchronized (server.lock) {
                if (!server.takesRequests()) {
                    break;
                }
                for (int i = 0; i < connections.length; i++) {
                    if (connections[i] == null) {
                        Connection connection = new Connection(server, socket);
                        startDaemon(connection, "HTTP-Connection");
                        connections[i] = connection;
                        return;
                    }
                }
                isCrowded = true;
                dropLatest(false);
                server.await(Limits.POLL);
            }
        }
        socket.close();
    }

    boolean areWantedBack() {
        return isCrowded || !server.takesRequests();
    }

    /** Frees the place of a connection that is closed. */
    void release(Connection connection) {
        synchronized (server.lock) {
            for (int i = 0; i < connections.length; i++) {
                if (connections[i] == connection) {
                    connections[i] = null;
                }
            }
            isCrowded = false;
            server.lock.notifyAll();
        }
    }

    /** Drops the connection that has most outstayed its grace, if any has: of all, or of those whose handler runs. */
    void dropLatest(boolean mustHoldHandler) {
        Connection latest = null;
        long most = 0;
        for (Connection each : connections) {
            Exchange exchange = each == null ? null : each.exchange;
            if (each != null && (!mustHoldHandler || exchange != null && exchange.stage == Exchange.RUNNING)) {
                long overstay = each.overstay();
                if (overstay > most) {
                    most = overstay;
                    latest = each;
                }
            }
        }
        if (latest != null) {
            latest.drop();
        }
    }

    void dropAll() {
        for (Connection connection : connections) {
            if (connection != null) {
                connection.drop();
            }
        }
    }

    boolean haveExchange() {
        for (Connection connection : connections) {
            Exchange exchange = connection == null ? null : connection.exchange;
            if (exchange != null && !exchange.isOver()) {
                return true;
            }
        }
        return false;
    }
}
