package barebean.internal.net;

import java.io.IOException;
import java.net.PortUnreachableException;
import java.net.SocketException;

/** A program's UDP port. */
public final class UdpSocket extends Endpoint {
    private static final int LONGEST = 0xffff - Ip.HEADER_LENGTH - Udp.HEADER_LENGTH;

    public boolean broadcast = true;

    private final Datagrams received = new Datagrams();

    /** Connecting has replaced the wildcard with the real address. */
    private boolean wasWildcard;

    private boolean isRefused;

    public UdpSocket() {
        super(Ip.UDP);
        isListening = true;
        receiveLimit = Budget.queue();
        sendLimit = LONGEST;
    }

    /** Drops what others have sent. */
    public void connect(int address, int port) throws SocketException {
        int peer = reach(address);
        synchronized (Stack.class) {
            disconnect();
            int source = prepare(peer);
            wasWildcard = localAddress == 0;
            localAddress = source;
            remoteAddress = peer;
            remotePort = port;
            isListening = false;
            while (received.size > 0) {
                received.take();
            }
        }
    }

    public void disconnect() {
        synchronized (Stack.class) {
            localAddress = wasWildcard ? 0 : localAddress;
            remoteAddress = 0;
            remotePort = 0;
            wasWildcard = false;
            isRefused = false;
            isListening = true;
        }
    }

    /** Waits only for an address, and while too much waits for ARP. */
    public void send(byte[] bytes, int offset, int length, int address, int port) throws IOException {
        if (length > LONGEST) {
            throw new SocketException("Message too long");
        }
        int peer = reach(address);
        synchronized (Stack.class) {
            int source = prepare(peer);
            while (!Ip.isOwn(peer) && Arp.isCrowded(peer)) {
                // A search whose neighbour is forgotten ends with no word.
                doze(Stack.class, System.nanoTime() + Stack.SECOND);
                source = prepare(peer);
            }
            checkRefusal();
            byte[] packet = Ip.buffer(Udp.HEADER_LENGTH + length);
            System.arraycopy(bytes, offset, packet, Udp.DATA, length);
            Udp.send(this, packet, length, source, peer, port);
        }
    }

    public Datagram receive(int timeoutMillis) throws IOException {
        long deadline = Stack.deadline(timeoutMillis);
        while (true) {
            int ticket;
            synchronized (Stack.class) {
                checkOpen();
                checkRefusal();
                if (received.size > 0) {
                    return received.take();
                }
                ticket = ticket();
            }
            await(ticket, deadline, "Receive timed out");
        }
    }

    private int reach(int address) throws SocketException {
        if (address != 0 && !Ip.isOwn(address)) {
            awaitAddress(Stack.NEVER);
        }
        return address == 0 ? Ip.LOOPBACK : address;
    }

    private int prepare(int peer) throws SocketException {
        checkOpen();
        if (!broadcast && Ip.isBroadcast(peer)) {
            throw new SocketException("Permission denied");
        }
        if (localPort == 0) {
            register(0, 0);
        }
        return sourceFor(peer);
    }

    private void checkRefusal() throws PortUnreachableException {
        if (isRefused) {
            isRefused = false;
            throw new PortUnreachableException();
        }
    }

    @Override
    void receive(byte[] packet, int at, int length) {
        // Only DHCP needs to hear what is meant for others.
        if (Ip.isOwn(Ip.destination) || Ip.isBroadcast(Ip.destination)) {
            received.add(receiveLimit, Ip.source, Bytes.get16(packet, at), packet, at + Udp.HEADER_LENGTH,
                    length - Udp.HEADER_LENGTH);
            raise();
        }
    }

    @Override
    void undelivered(int reason) {
        isRefused |= reason == NO_PORT;
        raise();
    }

    @Override
    void review(boolean hasNewWay) {
        if (wasWildcard && !Ip.isLoopback(localAddress) && Ip.address != 0) {
            localAddress = Ip.address;
        }
    }
}
