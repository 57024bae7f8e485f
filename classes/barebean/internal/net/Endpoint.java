package barebean.internal.net;

import barebean.internal.Seeds;
import java.net.BindException;
import java.net.SocketException;
import java.net.SocketTimeoutException;

/**
 * What packets are delivered to. Addresses are ints, and 0 is the wildcard. A time-out of 0 is for ever. The public
 * methods take the stack's lock, check no permissions and no bounds, and throw what OpenJDK does on Linux.
 */
public abstract class Endpoint extends Signal {
    /** Why a packet did not arrive. These are ICMP's codes. */
    static final int NO_NETWORK = 0;
    static final int NO_HOST = 1;
    static final int NO_PORT = 3;

    /** How long a socket waits for the link and for DHCP. */
    private static final long ADDRESS_PATIENCE = 15 * Stack.SECOND;

    private static final int FIRST_EPHEMERAL_PORT = 0x8000;

    public int localAddress;
    public int localPort;
    public int remoteAddress;
    public int remotePort;
    public int receiveLimit = Budget.buffer();
    public int sendLimit = Budget.buffer();
    public int trafficClass;
    public boolean reuseAddress;

    final byte protocol;

    /** Whether it takes packets from any peer. */
    boolean isListening;

    boolean isClosed;

    /** Set once a close has done all its work, so that one which a full heap broke off is repeated. */
    boolean isReleased;

    Endpoint next;

    Endpoint(int protocol) {
        this.protocol = (byte) protocol;
    }

    public final void setReceiveLimit(int bytes) {
        receiveLimit = bufferSize(bytes);
    }

    public final void setSendLimit(int bytes) {
        sendLimit = bufferSize(bytes);
    }

    /** TCP's windows are not scaled. */
    private static int bufferSize(int bytes) {
        return Math.max(256, Math.min(bytes, 0xffff));
    }

    /** Port 0 picks one at random. */
    public final void bind(int address, int port) throws SocketException {
        if (address != 0 && !Ip.isLoopback(address) && awaitAddress(Stack.NEVER) && address != Ip.address
                && !Ip.isBroadcast(address)) {
            throw new BindException("Cannot assign requested address");
        }
        synchronized (Stack.class) {
            checkOpen();
            // Two threads may both have found a socket unbound.
            if (localPort != 0) {
                throw new SocketException("Already bound");
            }
            if (port != 0 && isTaken(address, port, reuseAddress)) {
                throw new BindException("Address already in use");
            }
            if (address == 0) {
                Wire.start();
            }
            register(address, port);
        }
    }

    /** Threads that wait in the endpoint throw. */
    public void close() {
        synchronized (Stack.class) {
            isClosed = true;
            unregister();
            raise();
            Stack.class.notifyAll();
            isReleased = true;
        }
    }

    /** Takes a packet, whose header starts at {@code at}. Ip has its addresses. */
    abstract void receive(byte[] packet, int at, int length);

    /** Serves the timers that are due, and calls Stack.wakeBy for the others. */
    void tick(long now) {}

    /** Learns that what it sent to its peer did not arrive. */
    void undelivered(int reason) {}

    /** Follows a full heap; or a new way, which is a new address or the link's return. */
    void review(boolean hasNewWay) {}

    /** Is called again and again while the program ends. Returns how much is still to be delivered. */
    int leave(boolean isLastCall) {
        return 0;
    }

    /** The endpoint that is connected to the peer, or else one that listens, or null. */
    static Endpoint find(int protocol, int address, int port, int peer, int peerPort) {
        Endpoint listener = null;
        for (Endpoint each = Stack.endpoints; each != null; each = each.next) {
            if (each.localPort == port && each.protocol == protocol
                    && (each.localAddress == address || each.localAddress == 0)) {
                if (!each.isListening) {
                    if (each.remotePort == peerPort && each.remoteAddress == peer) {
                        return each;
                    }
                } else if (listener == null || listener.localAddress == 0 && each.localAddress != 0) {
                    listener = each;
                }
            }
        }
        return listener;
    }

    private boolean isTaken(int address, int port, boolean mayShare) {
        for (Endpoint other = Stack.endpoints; other != null; other = other.next) {
            if (other.localPort == port && other.protocol == protocol
                    && (address == 0 || other.localAddress == 0 || other.localAddress == address)
                    && !(mayShare && other.reuseAddress && (protocol == Ip.UDP || !other.isListening))) {
                return true;
            }
        }
        return false;
    }

    final void register(int address, int port) {
        Stack.start();
        int chosen = port;
        while (chosen == 0 || port == 0 && isTaken(0, chosen, false)) {
            chosen = (int) Seeds.next() & 0xffff | FIRST_EPHEMERAL_PORT;
        }
        localAddress = address;
        localPort = chosen;
        next = Stack.endpoints;
        Stack.endpoints = this;
    }

    final void unregister() {
        if (Stack.endpoints == this) {
            Stack.endpoints = next;
        }
        for (Endpoint each = Stack.endpoints; each != null; each = each.next) {
            if (each.next == this) {
                each.next = next;
            }
        }
    }

    final void checkOpen() throws SocketException {
        while (Farewell.hasBegun) {
            doze(Stack.class, Stack.NEVER);
        }
        if (isClosed) {
            throw new SocketException("Socket closed");
        }
    }

    final void await(int ticket, long deadline, String complaint) throws SocketTimeoutException {
        if (!await(ticket, deadline)) {
            throw new SocketTimeoutException(complaint);
        }
    }

    /** Brings the link up. False if the deadline came first. The caller must not have the lock. */
    final boolean awaitAddress(long deadline) throws SocketException {
        if (!Ip.isReady()) {
            long limit = System.nanoTime() + ADDRESS_PATIENCE;
            if (!Ip.awaitAddress(this, Math.min(deadline, limit))) {
                if (deadline < limit && Wire.failure == null) {
                    return false;
                }
                throw new SocketException(Ip.whyUnreachable());
            }
        }
        return true;
    }

    /** The address that packets for a peer come from. */
    final int sourceFor(int peer) throws SocketException {
        int source = localAddress != 0 && !Ip.isBroadcast(localAddress) ? localAddress
                : Ip.isLoopback(peer) ? Ip.LOOPBACK : Ip.address;
        if (!Ip.isOwn(peer) && (source != Ip.address || Ip.nextHop(peer) == 0)) {
            throw new SocketException(Ip.UNREACHABLE);
        }
        return source;
    }
}
