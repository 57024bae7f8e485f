package barebean.internal.net;

import barebean.internal.Seeds;
import barebean.vm.Threads;
import java.net.SocketException;

/**
 * IPv4 (RFC 791): the board's addresses, the choice of a way, and the header. A packet always lies at the same place
 * in its buffer, with room before it for Ethernet's header.
 */
public final class Ip {
    static final int ICMP = 1;
    static final int TCP = 6;
    static final int UDP = 17;

    /** Where the parts of a packet lie in a buffer. Options move the payload of a received one. */
    static final int HEADER = 16;
    static final int TOTAL_LENGTH = HEADER + 2;
    static final int IDENTITY = HEADER + 4;
    static final int FRAGMENT = HEADER + 6;
    static final int TIME_TO_LIVE = HEADER + 8;
    static final int PROTOCOL = HEADER + 9;
    static final int CHECKSUM = HEADER + 10;
    static final int SOURCE = HEADER + 12;
    static final int DESTINATION = HEADER + 16;
    static final int PAYLOAD = HEADER + 20;

    static final int HEADER_LENGTH = PAYLOAD - HEADER;
    static final int MORE_FRAGMENTS = 0x2000;
    static final int FRAGMENT_OFFSET = 0x1fff;
    static final int LOOPBACK = 0x7f00_0001;
    static final int BROADCAST = -1;
    static final String UNREACHABLE = "Network is unreachable";

    private static final int VERSION_AND_LENGTH = 0x45;
    private static final int HOPS = 64;

    /** The board's place in the network. Each is 0 if there is none. */
    static int address;
    static int mask;
    static int router;
    static int nameServer;
    static int otherNameServer;
    static int timeServer;

    /** What DHCP tells its server, or null. */
    static String hostName;

    /** Of the packet that is being handled. */
    static int source;
    static int destination;

    /** Null while the address is fixed, and until the link is up. */
    private static Dhcp dhcp;

    private static boolean isFixed;
    private static byte[] outgoing;
    private static int identity;
    private static Datagrams looped;

    private Ip() {}

    static void start() {
        identity = (int) Seeds.next();
        looped = new Datagrams();
    }

    /** 0 until there is one. */
    public static int address() {
        return address;
    }

    public static int timeServer() {
        return timeServer;
    }

    public static String hostName() {
        return hostName == null ? "barebean" : hostName;
    }

    public static void setHostName(String name) {
        hostName = name;
    }

    public static void fix(int newAddress, int newMask, int newRouter, int newNameServer) {
        synchronized (Stack.class) {
            isFixed = true;
            if (dhcp != null) {
                dhcp.unregister();
                dhcp = null;
            }
            nameServer = newNameServer;
            otherNameServer = 0;
            timeServer = 0;
            move(newAddress, newMask, newRouter);
        }
    }

    static void move(int newAddress, int newMask, int newRouter) {
        boolean isNew = newAddress != address;
        address = newAddress;
        mask = newMask;
        router = newRouter;
        if (isNew && address != 0) {
            announce();
        }
    }

    private static void announce() {
        Arp.announce();
        Stack.review(true);
    }

    /** The cable may now lead to another network. */
    static void linkReturned() {
        // Its size goes by the MTU.
        outgoing = null;
        if (!isFixed) {
            dhcp = dhcp == null ? new Dhcp() : dhcp;
            dhcp.discover();
        }
        announce();
    }

    static void neighbourLost(int neighbour) {
        for (Endpoint endpoint = Stack.endpoints; endpoint != null; endpoint = endpoint.next) {
            if (endpoint.remotePort != 0 && !isOwn(endpoint.remoteAddress) && nextHop(endpoint.remoteAddress) == neighbour) {
                endpoint.undelivered(Endpoint.NO_HOST);
            }
        }
        // Not every link can tell that its cable was moved.
        if (neighbour == router && dhcp != null) {
            dhcp.doubt();
        }
    }

    static boolean isReady() {
        return Wire.isUp && address != 0;
    }

    /** Brings the link up, and waits for an address even if the link fails. Null, or why there is none. */
    public static String awaitAddress(int timeoutMillis) throws SocketException {
        return awaitAddress(null, Stack.deadline(timeoutMillis)) ? null : whyUnreachable();
    }

    /** An endpoint waits only until it is closed or the link fails. */
    static boolean awaitAddress(Endpoint waiter, long deadline) throws SocketException {
        synchronized (Stack.class) {
            Wire.start();
            do {
                if (waiter != null) {
                    waiter.checkOpen();
                }
            } while (!isReady() && (waiter == null || Wire.failure == null) && Signal.doze(Stack.class, deadline));
            return isReady();
        }
    }

    static String whyUnreachable() {
        String failure = Wire.failure;
        return (UNREACHABLE + ": ").concat(failure != null ? failure
                : Wire.isUp ? "no DHCP server answers; check the cable, or call Network.setAddress" : "the link is not up");
    }

    static boolean isLoopback(int host) {
        return host >>> 24 == LOOPBACK >>> 24;
    }

    static boolean isOwn(int host) {
        return isLoopback(host) || host == address && host != 0;
    }

    /** A network of one or two addresses has none for broadcasts. */
    static boolean isBroadcast(int host) {
        return host == BROADCAST || address != 0 && (mask & 2) == 0 && host == (address | ~mask);
    }

    /** Whether one computer elsewhere can have the address. */
    public static boolean isHost(int host) {
        return host >>> 24 != 0 && host >>> 28 < 0xe && !isLoopback(host);
    }

    /** The neighbour that takes packets for a destination, or 0. */
    static int nextHop(int host) {
        return isBroadcast(host) ? BROADCAST : !isHost(host) ? 0
                : Wire.address == null || ((host ^ address) & mask) == 0 ? host : router;
    }

    /** A buffer for a payload of that length, which is the caller's until {@link #send} returns. */
    static byte[] buffer(int length) {
        int size = Math.max(PAYLOAD + length, Wire.SHORTEST_END) + Wire.SLACK;
        if (outgoing != null && outgoing.length >= size) {
            return outgoing;
        }
        byte[] larger = new byte[size];
        if (HEADER_LENGTH + length <= Wire.mtu()) {
            outgoing = larger;
        }
        return larger;
    }

    static void send(byte[] packet, int length, int protocol, int from, int to, int trafficClass) {
        packet[HEADER] = VERSION_AND_LENGTH;
        packet[HEADER + 1] = (byte) trafficClass;
        Bytes.put16(packet, IDENTITY, identity++);
        packet[TIME_TO_LIVE] = HOPS;
        packet[PROTOCOL] = (byte) protocol;
        Bytes.put32(packet, SOURCE, from);
        Bytes.put32(packet, DESTINATION, to);
        if (isOwn(to)) {
            int end = seal(packet, length, 0);
            looped.add(4 * Budget.queue(), 0, end - HEADER, packet, 0, end + Wire.SLACK);
            Threads.unpark(Stack.timers);
        } else if (HEADER_LENGTH + length > Wire.mtu()) {
            Fragments.send(packet, length, from, to);
        } else {
            transmit(packet, length, 0, from, to);
        }
    }

    /** Routers are left free to fragment, so there is no path's MTU to discover. */
    static void transmit(byte[] packet, int length, int fragment, int from, int to) {
        int hop = nextHop(to);
        if (hop == 0 || from != address && from != 0) {
            return;
        }
        int end = seal(packet, length, fragment);
        if (Wire.address == null || hop == BROADCAST) {
            Wire.broadcast(packet, end, Wire.IPV4);
        } else {
            Arp.send(packet, end, to, hop);
        }
    }

    private static int seal(byte[] packet, int length, int fragment) {
        Bytes.put16(packet, TOTAL_LENGTH, HEADER_LENGTH + length);
        Bytes.put16(packet, FRAGMENT, fragment);
        Bytes.put16(packet, CHECKSUM, 0);
        Bytes.put16(packet, CHECKSUM, Bytes.checksum(packet, HEADER, HEADER_LENGTH, 0));
        return PAYLOAD + length;
    }

    static void deliverLooped() {
        for (Datagram packet; (packet = looped.take()) != null; ) {
            receive(packet.data, packet.port);
        }
    }

    static void receive(byte[] packet, int available) {
        int headerLength = 4 * (packet[HEADER] & 0xf);
        int length = Bytes.get16(packet, TOTAL_LENGTH);
        if ((packet[HEADER] & 0xf0) != 0x40 || headerLength < HEADER_LENGTH || length < headerLength || length > available
                || Bytes.checksum(packet, HEADER, headerLength, 0) != 0) {
            return;
        }
        source = Bytes.get32(packet, SOURCE);
        destination = Bytes.get32(packet, DESTINATION);
        int protocol = packet[PROTOCOL];
        boolean isFromWire = packet == Wire.frame;
        if (isFromWire && !isForUs(protocol)) {
            return;
        }
        int at = HEADER + headerLength;
        length -= headerLength;
        if ((Bytes.get16(packet, FRAGMENT) & (MORE_FRAGMENTS | FRAGMENT_OFFSET)) != 0) {
            packet = Fragments.receive(packet, at, length);
            if (packet == null) {
                return;
            }
            at = PAYLOAD;
            length = Bytes.get16(packet, TOTAL_LENGTH) - HEADER_LENGTH;
        }
        try {
            Arp.sender = isFromWire ? source : 0;
            if (protocol == TCP) {
                Tcp.receive(packet, at, length);
            } else if (protocol == UDP) {
                Udp.receive(packet, at, length);
            } else if (protocol == ICMP) {
                Icmp.receive(packet, at, length);
            }
        } finally {
            Arp.sender = 0;
        }
    }

    /** Nothing from outside may pass for loopback. A DHCP server may send to the address that it offers. */
    private static boolean isForUs(int protocol) {
        return (isHost(source) && source != address && !isBroadcast(source) || source == 0 && protocol == UDP)
                && (destination == address && address != 0
                        || protocol == UDP && (isBroadcast(destination) || isHost(destination)));
    }
}
