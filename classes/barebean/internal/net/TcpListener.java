package barebean.internal.net;

import barebean.internal.Seeds;
import java.io.IOException;

/** A TCP port that takes connections. Beyond a few that are half open, it answers with cookies and remembers nothing. */
public final class TcpListener extends Endpoint {
    private static final int MOST_HALF_OPEN = 8;

    private int backlog;
    private int admitted;
    private TcpConnection first;

    /** Null until a flood has needed them. */
    private SynCookies cookies;

    public TcpListener() {
        super(Ip.TCP);
    }

    /** Follows bind. As on Linux, one more connection than the backlog can wait. */
    public void listen(int wanted) {
        backlog = Math.min(wanted, Budget.connections() - 1) + 1;
        isListening = true;
    }

    public TcpConnection accept(int timeoutMillis) throws IOException {
        long deadline = Stack.deadline(timeoutMillis);
        while (true) {
            int ticket;
            synchronized (Stack.class) {
                checkOpen();
                TcpConnection connection = first;
                if (connection != null) {
                    first = connection.nextAdmitted;
                    admitted--;
                    connection.nextAdmitted = null;
                    connection.listener = null;
                    return connection;
                }
                ticket = ticket();
            }
            await(ticket, deadline, "Accept timed out");
        }
    }

    /** Resets the connections that were not accepted. */
    @Override
    public void close() {
        synchronized (Stack.class) {
            for (Endpoint each = Stack.endpoints; each != null; each = each.next) {
                if (each instanceof TcpConnection connection && connection.listener == this) {
                    connection.abort(null);
                }
            }
            first = null;
            super.close();
        }
    }

    @Override
    int leave(boolean isLastCall) {
        close();
        return 0;
    }

    /** With a full queue it stays silent, and the peer tries again. */
    @Override
    void receive(byte[] packet, int at, int length) {
        boolean hasRoom = admitted < backlog;
        if (Tcp.flags == Tcp.SYN && hasRoom) {
            if (halfOpen() < Math.min(MOST_HALF_OPEN, Budget.connections())) {
                offspring(Tcp.sequence, (int) Seeds.next(), Tcp.segmentSize).open();
            } else {
                cookies = cookies == null ? new SynCookies() : cookies;
                Tcp.answer(cookies.make(), Tcp.sequence + 1, Tcp.SYN | Tcp.ACK, receiveLimit);
            }
        } else if ((Tcp.flags & ~Tcp.FIN) == Tcp.ACK && cookies != null && cookies.areInUse()) {
            // One that fails may be a good connection's second segment, whose first was lost, so it gets no reset.
            int segmentSize = cookies.check();
            if (segmentSize != 0 && hasRoom) {
                offspring(Tcp.sequence - 1, Tcp.acknowledgment - 1, segmentSize).receive(packet, at, length);
            }
        } else if ((Tcp.flags & Tcp.ACK) != 0) {
            Tcp.refuse();
        }
    }

    private int halfOpen() {
        int count = 0;
        for (Endpoint each = Stack.endpoints; each != null; each = each.next) {
            if (each instanceof TcpConnection connection && connection.listener == this && connection.state < TcpOutput.OPEN) {
                count++;
            }
        }
        return count;
    }

    private TcpConnection offspring(int peerFirst, int ownFirst, int segmentSize) {
        TcpConnection connection = new TcpConnection();
        connection.listener = this;
        connection.remoteAddress = Ip.source;
        connection.remotePort = Tcp.sourcePort;
        connection.receiveLimit = receiveLimit;
        connection.reuseAddress = reuseAddress;
        connection.trafficClass = trafficClass;
        connection.widenForLoopback();
        connection.synchronize(peerFirst, segmentSize);
        connection.startAt(ownFirst, TcpOutput.SYN_RECEIVED);
        connection.register(Ip.destination, localPort);
        return connection;
    }

    /** Queues a connection whose handshake is complete, even beyond the backlog: its peer has begun to send. */
    void admit(TcpConnection connection) {
        raise();
        if (first == null) {
            first = connection;
        } else {
            TcpConnection last = first;
            while (last.nextAdmitted != null) {
                last = last.nextAdmitted;
            }
            last.nextAdmitted = connection;
        }
        admitted++;
    }
}
