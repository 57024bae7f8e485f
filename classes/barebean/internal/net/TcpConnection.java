package barebean.internal.net;

import barebean.internal.Seeds;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;

/** What a program does with a TCP connection. */
public final class TcpConnection extends TcpInput {
    /** How long a close waits for a silent peer, when too many closed connections still have bytes to deliver. */
    private static final int CROWDED_LINGER_MILLIS = 10_000;

    /** As SO_LINGER: -1 for none, and 0 to have a close reset the connection. */
    public int lingerSeconds = -1;

    /** How long a write waits without progress, or 0. */
    public int writeTimeoutMillis;

    /** The next in its listener's queue. */
    TcpConnection nextAdmitted;

    /** The first write that meets a failure names it, and later ones find a broken pipe. */
    private boolean isFailureTold;

    public void setKeepAlive(boolean on) {
        synchronized (Stack.class) {
            keepAlive = on;
            if (state == OPEN) {
                push();
            }
        }
    }

    /** Binds the socket if need be, and waits for the board's address. */
    public void connect(int address, int port, int timeoutMillis) throws IOException {
        long deadline = Stack.deadline(timeoutMillis);
        int peer = address == 0 ? Ip.LOOPBACK : address;
        boolean isInTime = Ip.isOwn(peer) || awaitAddress(deadline);
        while (true) {
            int ticket;
            synchronized (Stack.class) {
                checkOpen();
                if (state == NEW && isInTime) {
                    begin(peer, port);
                }
                if (state >= OPEN && (failure == null || failure == RESET)) {
                    return;
                }
                if (state == ENDED) {
                    throw failure == NO_ROUTE ? new NoRouteToHostException(failure)
                            : failure == Ip.UNREACHABLE ? new SocketException(failure) : new ConnectException(failure);
                }
                ticket = ticket();
            }
            await(ticket, deadline, "Connect timed out");
        }
    }

    private void begin(int peer, int port) throws SocketException {
        int source = sourceFor(peer);
        if (Ip.isBroadcast(peer)) {
            throw new SocketException(Ip.UNREACHABLE);
        }
        if (localPort == 0) {
            register(source, 0);
        }
        if (find(Ip.TCP, source, localPort, peer, port) instanceof TcpConnection twin && twin != this) {
            if (twin.state != TIME_WAIT) {
                throw new BindException("Cannot assign requested address");
            }
            twin.end(null);
        }
        localAddress = source;
        remoteAddress = peer;
        remotePort = port;
        widenForLoopback();
        startAt((int) Seeds.next(), SYN_SENT);
        open();
    }

    /** Waits for at least one byte. -1 at the end. */
    public int read(byte[] bytes, int offset, int length, int timeoutMillis) throws IOException {
        long deadline = Stack.deadline(timeoutMillis);
        while (true) {
            int ticket;
            synchronized (Stack.class) {
                checkOpen();
                int count = Math.min(length, incoming.count);
                if (count > 0) {
                    incoming.get(0, bytes, offset, count);
                    incoming.drop(count);
                    try {
                        reopenWindow();
                    } catch (VirtualMachineError heapIsFull) {
                        // The caller must get the bytes. The peer will probe the window.
                    }
                    return count;
                }
                if (isFinReceived || isInputShut) {
                    return -1;
                }
                if (state == ENDED) {
                    isFailureTold = true;
                    throw new SocketException(failure);
                }
                ticket = ticket();
            }
            await(ticket, deadline, "Read timed out");
        }
    }

    /** Tells the peer of more room, if it may be waiting for that. */
    private void reopenWindow() {
        if (state == OPEN && !isFinReceived && windowEnd - expected <= receiveLimit >> 1 && widenWindow()) {
            acknowledge();
        }
    }

    /** Waits until all bytes are in the buffer. */
    public void write(byte[] bytes, int offset, int length) throws IOException {
        long deadline = 0;
        while (true) {
            int ticket;
            synchronized (Stack.class) {
                checkOpen();
                if (state != OPEN || isOutputShut) {
                    boolean isNews = failure != null && !isFailureTold && !isFinReceived && !isOutputShut;
                    isFailureTold = true;
                    throw new SocketException(!isNews ? "Broken pipe" : failure == RESET ? "Connection reset by peer" : failure);
                }
                int count = Math.min(length, sendLimit - outgoing.count);
                if (count > 0) {
                    outgoing.put(outgoing.count, bytes, offset, count, sendLimit);
                    outgoing.count += count;
                    offset += count;
                    length -= count;
                    push();
                }
                if (length == 0) {
                    return;
                }
                deadline = count > 0 || deadline == 0 ? Stack.deadline(writeTimeoutMillis) : deadline;
                ticket = ticket();
            }
            await(ticket, deadline, "Write timed out");
        }
    }

    public int available() throws SocketException {
        synchronized (Stack.class) {
            checkOpen();
            return incoming.count;
        }
    }

    /** Drops what has come, and what will. */
    public void shutdownInput() {
        synchronized (Stack.class) {
            isInputShut = true;
            incoming.clear();
            reopenWindow();
            raise();
        }
    }

    public void shutdownOutput() {
        synchronized (Stack.class) {
            if (state == OPEN) {
                isOutputShut = true;
                push();
                raise();
            }
        }
    }

    /** The stack goes on to deliver what was written. */
    @Override
    public void close() {
        boolean isCrowded;
        synchronized (Stack.class) {
            if (isReleased) {
                return;
            }
            release();
            isCrowded = state != ENDED && !makeRoom();
        }
        if (lingerSeconds > 0 || isCrowded) {
            linger(isCrowded);
        }
    }

    private void release() {
        hasSpurned |= incoming.count > 0;
        isInputShut = true;
        isOutputShut = true;
        isClosed = true;
        incoming.clear();
        if (state < OPEN || lingerSeconds == 0) {
            abort(null);
        }
        push();
        reopenWindow();
        raise();
        Stack.class.notifyAll();
        isReleased = true;
    }

    /** Keeps the number of closed connections in bounds, by forgetting the oldest that has delivered everything. */
    private static boolean makeRoom() {
        int count = 0;
        TcpConnection oldest = null;
        for (Endpoint each = Stack.endpoints; each != null; each = each.next) {
            if (each.isClosed && each instanceof TcpConnection closed) {
                count++;
                oldest = closed.unsettled() == 0 && (oldest == null || oldest.state != TIME_WAIT || closed.state == TIME_WAIT)
                        ? closed : oldest;
            }
        }
        if (count > Budget.connections() && oldest != null) {
            oldest.end(null);
        }
        return count <= Budget.connections() || oldest != null;
    }

    /** Waits until all is delivered. With no room to finish later, that lasts while the peer takes bytes. */
    private void linger(boolean isCrowded) {
        long deadline = Stack.deadline(1000 * lingerSeconds);
        int ticket;
        int before = 0;
        do {
            synchronized (Stack.class) {
                int left = unsettled();
                if (left == 0) {
                    makeRoom();
                    return;
                }
                // Whoever limits the wait of writes is not held up by a trickle either.
                boolean renews = before == 0 || left != before && writeTimeoutMillis == 0;
                deadline = isCrowded && renews ? Stack.deadline(CROWDED_LINGER_MILLIS) : deadline;
                before = left;
                ticket = ticket();
            }
        } while (await(ticket, deadline));
        synchronized (Stack.class) {
            if (isCrowded) {
                abort(null);
            }
        }
    }

    @Override
    int leave(boolean isLastCall) {
        if (Ip.isOwn(remoteAddress)) {
            return 0;
        }
        if (!isReleased) {
            release();
        }
        // The peer would otherwise wait for the rest for ever.
        if (isLastCall && outgoing.count > 0) {
            abort(null);
        }
        // A peer that has been silent is not awaited for the sake of a FIN.
        return outgoing.count == 0 && retries > 1 ? 0 : unsettled();
    }
}
