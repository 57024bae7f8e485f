package barebean.internal.net;

import java.lang.ref.WeakReference;
import java.net.Socket;

/** The list of the program's open sockets. It holds them weakly, so as to close those that the program has dropped. */
public final class Sockets extends WeakReference<Object> {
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
        synchronized (Stack.class) {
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
        for (Endpoint endpoint; (endpoint = findAbandoned()) != null; ) {
            // This thread has nothing to do with it, and so does not linger.
            if (endpoint instanceof TcpConnection connection && connection.lingerSeconds > 0) {
                connection.lingerSeconds = -1;
            }
            endpoint.close();
        }
    }

    /** An endpoint stays in the list until it is released, since a full heap may break its close off. */
    private static Endpoint findAbandoned() {
        synchronized (Stack.class) {
            for (Sockets each = first, before = null; each != null; each = each.rest) {
                if (!each.endpoint.isReleased) {
                    if (each.endpoint.isClosed || each.get() == null) {
                        return each.endpoint;
                    }
                    before = each;
                } else if (before == null) {
                    first = each.rest;
                } else {
                    before.rest = each.rest;
                }
            }
            return null;
        }
    }

    /** Limits how long a write waits without progress. It does nothing unless the socket is connected, by the stack. */
    public static void setWriteTimeout(Socket socket, int millis) {
        synchronized (Stack.class) {
            for (Sockets each = first; each != null; each = each.rest) {
                if (each.get() == socket) {
                    ((TcpConnection) each.endpoint).writeTimeoutMillis = millis;
                }
            }
        }
    }
}
