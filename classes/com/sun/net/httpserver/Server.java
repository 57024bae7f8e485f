package com.sun.net.httpserver;

import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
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

    /** Guards the state, the contexts, the places, the queue and the ends of exchanges, and is notified when any of them changes. */
    final Object lock = new Object();

    final ServerSocket listener = new ServerSocket();
    final Places places = new Places(this);
    final Dispatcher dispatcher = new Dispatcher(this);

    private Context contexts;
    private Executor executor;
    private volatile int state = NEW;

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
        places.open();
        new Thread(dispatcher, "HTTP-Dispatcher").start();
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
            for (long left; places.haveExchange() && (left = deadline - Peer.now()) > 0; ) {
                isInterrupted |= await(left);
            }
            state = STOPPED;
            lock.notifyAll();
        }
        places.dropAll();
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    boolean takesRequests() {
        return state == STARTED;
    }

    boolean isStopped() {
        return state == STOPPED;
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

    /** Waits on the lock. Returns whether an interrupt came, which the server's own threads have no use for. */
    boolean await(long millis) {
        try {
            lock.wait(millis);
            return false;
        } catch (InterruptedException e) {
            return true;
        }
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
