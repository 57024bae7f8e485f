package barebean.internal.net;

import java.lang.ref.WeakReference;
import java.net.Socket;

/** The list of the program's open sockets. It holds them weakly, so as to close those that the program has dropped. */
public final class Sockets extends WeakReference<Object> {
    /** Guards the list and the states of sockets, whose own locks are the program's. Nobody waits while holding it. */
    public static final Object LOCK = Stack.LOCK;

    private static Sockets first;

    private final Endpoint endpoint;
    private Sockets rest;

    private Sockets(Endpoint endpoint, Object socket) {
        super(socket);
        this.endpoint = endpoint;
    }

    /** The socket must stay reachable while a thread waits in its endpoint. */
    public static void entrust(Endpoint endpoint, Object socket) {
        Sockets entry = new Sockets(endpoint, socket);
        synchronized (LOCK) {
            entry.rest = first;
            first = entry;
        }
    }

    public static void close(Endpoint endpoint) {
        endpoint.close();
        closeAbandoned();
    }

    /** Also forgets the endpoints that are closed. */
    public static void closeAbandoned() {
        for (Endpoint endpoint; (endpoint = takeFinished()) != null; ) {
            // This thread has nothing to do with it, and so does not linger.
            if (endpoint instanceof TcpConnection connection && connection.lingerSeconds > 0) {
                connection.lingerSeconds = -1;
            }
            endpoint.close();
        }
    }

    private static Endpoint takeFinished() {
        synchronized (LOCK) {
            for (Sockets each = first, before = null; each != null; before = each, each = each.rest) {
                if (each.endpoint.isClosed || each.get() == null) {
                    if (before == null) {
                        first = each.rest;
                    } else {
                        before.rest = each.rest;
                    }
                    return each.endpoint;
                }
            }
            return null;
        }
    }

    /** Limits how long a write waits without progress. It does nothing unless the socket is connected, by the stack. */
    public static void setWriteTimeout(Socket socket, int millis) {
        synchronized (LOCK) {
            for (Sockets each = first; each != null; each = each.rest) {
                if (each.get() == socket) {
                    ((TcpConnection) each.endpoint).writeTimeoutMillis = millis;
                }
            }
        }
    }
}
