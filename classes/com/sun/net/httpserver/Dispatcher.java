package com.sun.net.httpserver;

/** The queue of a server's exchanges, and the thread that gives them to its executor. By default that runs them itself. */
final class Dispatcher implements Runnable {
    private final Server server;
    private Exchange first;

    Dispatcher(Server server) {
        this.server = server;
    }

    /** Queues an exchange, and waits until it is over. */
    void await(Exchange exchange) {
        synchronized (server.lock) {
            if (!server.takesRequests()) {
                exchange.end(false);
                return;
            }
            enqueue(exchange);
            server.lock.notifyAll();
            while (!exchange.isOver()) {
                boolean lacksTurn = exchange.stage == Exchange.WAITING;
                if (lacksTurn) {
                    server.places.dropLatest(true);
                }
                server.await(lacksTurn ? Limits.POLL : 0);
            }
        }
    }

    /** Also forgets the oldest if they were dropped, so that the queue stays short behind a handler that never returns. */
    private void enqueue(Exchange exchange) {
        while (first != null && first.isOver()) {
            first = first.next;
        }
        Exchange last = first;
        while (last != null && last.next != null) {
            last = last.next;
        }
        if (last == null) {
            first = exchange;
        } else {
            last.next = exchange;
        }
    }

    @Override
    public void run() {
        while (!server.isStopped()) {
            try {
                dispatch();
            } catch (OutOfMemoryError e) {
                Server.pause();
            }
        }
    }

    /** A method of its own, so that no exchange stays reachable while the thread waits for the next. */
    private void dispatch() {
        Exchange exchange;
        synchronized (server.lock) {
            while (first == null) {
                if (server.isStopped()) {
                    return;
                }
                server.await(0);
            }
            exchange = first;
            first = exchange.next;
            exchange.next = null;
        }
        try {
            server.getExecutor().execute(exchange);
        } catch (RuntimeException | Error thrown) {
            exchange.fail(thrown);
        }
    }
}
