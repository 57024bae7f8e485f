package com.sun.net.httpserver;

import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * One thread accepts connections, each of which has a thread that reads its requests' heads. Another, the dispatcher,
 * gives the requests to the executor in the order of their arrival, and alone keeps the program alive.
 *
 * <p>Nothing watches the clock while there is room. A thread that waits, for a connection's place or for a handler's
 * turn, is the one that drops whichever client has outstayed its grace.
 */
final class Server extends HttpServer {
    private static final int NEW = 0;
    private static final int STARTED = 1;
    private static final int STOPPING = 2;
    private static final int STOPPED = 3;

    /** Guards the fields below and the ends of exchanges, and is notified when any of them changes. */
    final Object lock = new Object();

    private final ServerSocket listener = new ServerSocket();
    private final Connection[] connections = new Connection[Limits.CONNECTIONS];
    private Context contexts;
    private Exchange queue;
    private Executor executor;
    private volatile int state = NEW;
    private volatile boolean isCrowded;

    Server() throws IOException {}

    @Override
    public void bind(InetSocketAddress address, int backlog) throws IOException {
        if (listener.isBound()) {
            throw new BindException("HttpServer already bound");
        }
        listener.bind(Objects.requireNonNull(address, "null address"), backlog);
    }

    @Override
    public InetSocketAddress getAddress() {
        return (InetSocketAddress) listener.getLocalSocketAddress();
    }

    @Override
    public void setExecutor(Executor executor) {
        if (state != NEW) {
            throw new IllegalStateException("server already started");
        }
        this.executor = executor;
    }

    @Override
    public Executor getExecutor() {
        return executor;
    }

    @Override
    public void start() {
        synchronized (lock) {
            if (state != NEW || !listener.isBound()) {
                throw new IllegalStateException("server in wrong state");
            }
            if (executor == null) {
                executor = Runnable::run;
            }
            state = STARTED;
        }
        startDaemon(this::acceptAll, "HTTP-Acceptor");
        new Thread(this::dispatchAll, "HTTP-Dispatcher").start();
    }

    @Override
    public void stop(int delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("negative delay parameter");
        }
        long deadline = Peer.now() + 1000L * delay;
        boolean isInterrupted = false;
        synchronized (lock) {
            state = Math.max(state, STOPPING);
            try {
                listener.close();
            } catch (IOException e) {
                // It takes no more connections either way.
            }
            for (long left; isBusy() && (left = deadline - Peer.now()) > 0; ) {
                isInterrupted |= await(left);
            }
            state = STOPPED;
            lock.notifyAll();
        }
        for (Connection connection : connections) {
            if (connection != null) {
                connection.drop();
            }
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isBusy() {
        for (Connection connection : connections) {
            Exchange exchange = connection == null ? null : connection.exchange;
            if (exchange != null && !exchange.isOver()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public HttpContext createContext(String path, HttpHandler handler) {
        if (path == null || handler == null) {
            throw new NullPointerException("null handler, or path parameter");
        }
        return add(new Context(this, path, handler));
    }

    @Override
    public HttpContext createContext(String path) {
        return add(new Context(this, Objects.requireNonNull(path, "null path parameter"), null));
    }

    private Context add(Context context) {
        synchronized (lock) {
            context.next = contexts;
            contexts = context;
        }
        return context;
    }

    @Override
    public void removeContext(String path) {
        Context context = contextFor(Objects.requireNonNull(path, "null path parameter"));
        if (context == null || !context.getPath().equals(path)) {
            throw new IllegalArgumentException("cannot remove element from list");
        }
        removeContext(context);
    }

    @Override
    public void removeContext(HttpContext context) {
        if (!(context instanceof Context removed)) {
            throw new IllegalArgumentException("wrong HttpContext type");
        }
        synchronized (lock) {
            if (contexts == removed) {
                contexts = removed.next;
            }
            for (Context each = contexts; each != null; each = each.next) {
                if (each.next == removed) {
                    each.next = removed.next;
                }
            }
        }
    }

    /** The context with the longest path that begins this one, and of equals the oldest. Null if there is none. */
    Context contextFor(String path) {
        Context best = null;
        synchronized (lock) {
            for (Context each = contexts; each != null && path != null; each = each.next) {
                if (path.startsWith(each.getPath()) && (best == null || each.getPath().length() >= best.getPath().length())) {
                    best = each;
                }
            }
        }
        return best;
    }

    private void acceptAll() {
        Socket socket = null;
        while (state == STARTED || socket != null) {
            try {
                if (socket == null) {
                    socket = listener.accept();
                }
                admit(socket);
                socket = null;
            } catch (IOException | SecurityException e) {
                socket = null;
            } catch (OutOfMemoryError e) {
                pause();
            }
        }
    }

    /** Waits for a free place, and starts the connection's thread. */
    private void admit(Socket socket) throws IOException {
        while (true) {
            synchronized (lock) {
                if (state != STARTED) {
                    break;
                }
                for (int i = 0; i < connections.length; i++) {
                    if (connections[i] == null) {
                        Connection connection = new Connection(this, socket);
                        startDaemon(connection, "HTTP-Connection");
                        connections[i] = connection;
                        isCrowded = false;
                        return;
                    }
                }
                isCrowded = true;
            }
            dropLatest(false);
            synchronized (lock) {
                if (isCrowded) {
                    await(Limits.POLL);
                }
            }
        }
        socket.close();
    }

    boolean wantsConnectionsBack() {
        return isCrowded || state != STARTED;
    }

    /** Frees the place of a connection that is closed. */
    void release(Connection connection) {
        synchronized (lock) {
            for (int i = 0; i < connections.length; i++) {
                if (connections[i] == connection) {
                    connections[i] = null;
                }
            }
            connection.isGone = true;
            isCrowded = false;
            lock.notifyAll();
        }
    }

    /** Drops the connection that has most outstayed its grace, if any has: of all, or of those whose handler runs. */
    private void dropLatest(boolean mustHoldHandler) {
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

    /** Queues an exchange for the dispatcher, and waits until it is over. */
    void await(Exchange exchange) {
        synchronized (lock) {
            if (state != STARTED) {
                exchange.end(false);
                return;
            }
            enqueue(exchange);
            lock.notifyAll();
        }
        while (!exchange.isOver()) {
            try {
                if (exchange.stage == Exchange.WAITING) {
                    dropLatest(true);
                }
                synchronized (lock) {
                    if (!exchange.isOver()) {
                        await(exchange.stage == Exchange.WAITING ? Limits.POLL : 0);
                    }
                }
            } catch (OutOfMemoryError e) {
                pause();
            }
        }
    }

    private void enqueue(Exchange exchange) {
        Exchange last = queue;
        while (last != null && last.next != null) {
            last = last.next;
        }
        if (last == null) {
            queue = exchange;
        } else {
            last.next = exchange;
        }
    }

    private void dispatchAll() {
        while (state != STOPPED) {
            try {
                dispatch();
            } catch (OutOfMemoryError e) {
                pause();
            }
        }
    }

    private void dispatch() {
        Exchange exchange;
        synchronized (lock) {
            exchange = queue;
            if (exchange == null) {
                if (state != STOPPED) {
                    await(0);
                }
                return;
            }
            queue = exchange.next;
            exchange.next = null;
        }
        try {
            executor.execute(exchange);
        } catch (RuntimeException | Error thrown) {
            exchange.fail(thrown);
        }
    }

    /** Waits on the lock. Returns whether an interrupt came, which the server's own threads have no use for. */
    private boolean await(long millis) {
        try {
            lock.wait(millis);
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }

    private static void startDaemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Gives whoever has filled the heap time to let go. */
    static void pause() {
        try {
            Thread.sleep(Limits.POLL);
        } catch (InterruptedException | OutOfMemoryError e) {
            // The caller tries again sooner.
        }
    }

    static void report(Throwable error) {
        try {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
        } catch (RuntimeException | OutOfMemoryError e) {
            // The server goes on, even if it cannot say what went wrong.
        }
    }
}
