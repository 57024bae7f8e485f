package barebean.internal.net;

/** A neighbour's Ethernet address, and the search for it (RFC 826). */
final class Arp {
    private static final int ETHERNET_AND_IPV4 = 1 << 16 | Wire.IPV4;
    private static final int REQUEST = 0x0604_0001;
    private static final int REPLY = 0x0604_0002;

    /** Where the parts of a message lie in a buffer. */
    private static final int OPERATION = Ip.HEADER + 4;
    private static final int SENDER_HARDWARE = Ip.HEADER + 8;
    private static final int SENDER = Ip.HEADER + 14;
    private static final int TARGET_HARDWARE = Ip.HEADER + 18;
    private static final int TARGET = Ip.HEADER + 24;
    private static final int END = Ip.HEADER + 28;

    private static final int MOST_NEIGHBOURS = 16;
    private static final int MOST_QUESTIONS = 3;

    /** A PHY takes some seconds to find its cable, and a program with a fixed address does not wait for that. */
    private static final int MOST_QUESTIONS_IN_SILENCE = 10;

    private static final long TRUST = 60 * Stack.SECOND;

    /** Who sent the packet that is being handled, or 0. An answer to it needs no search, so a flood evicts nobody. */
    static int sender;

    /** The newest comes first. */
    private static Arp neighbours;

    private final int address;
    private final Datagrams waiting = new Datagrams();

    /** Null until it is known. An old one serves while it is checked. */
    private byte[] hardware;

    private int questions;

    /** When to ask again. */
    private long due;

    private Arp next;

    private Arp(int address) {
        this.address = address;
    }

    private static Arp find(int address) {
        Arp neighbour = neighbours;
        while (neighbour != null && neighbour.address != address) {
            neighbour = neighbour.next;
        }
        return neighbour;
    }

    private static Arp add(int address) {
        Arp added = new Arp(address);
        added.next = neighbours;
        neighbours = added;
        Arp last = added;
        for (int i = Math.min(MOST_NEIGHBOURS, 2 * Budget.connections()); i > 0 && last.next != null; i--) {
            last = last.next;
        }
        last.next = null;
        return added;
    }

    /** The bytes of all packets that wait for a search. */
    static int queued() {
        int size = 0;
        for (Arp neighbour = neighbours; neighbour != null; neighbour = neighbour.next) {
            size += neighbour.waiting.size;
        }
        return size;
    }

    /** Whether a packet for that peer would be dropped now, and not once a search has ended. */
    static boolean isCrowded(int destination) {
        Arp neighbour = find(Ip.nextHop(destination));
        return (neighbour == null || neighbour.hardware == null) && queued() >= Budget.queue();
    }

    static void send(byte[] packet, int end, int destination, int hop) {
        Arp neighbour = find(hop);
        if (neighbour != null && neighbour.hardware != null) {
            System.arraycopy(neighbour.hardware, 0, packet, Wire.DESTINATION, Wire.ADDRESS_LENGTH);
            Wire.send(packet, end, Wire.IPV4);
        } else if (destination == sender) {
            System.arraycopy(Wire.frame, Wire.SOURCE, packet, Wire.DESTINATION, Wire.ADDRESS_LENGTH);
            Wire.send(packet, end, Wire.IPV4);
            return;
        } else {
            neighbour = neighbour == null ? add(hop) : neighbour;
            if (queued() < Budget.queue()) {
                neighbour.waiting.add(Budget.queue(), 0, end, packet, 0, Math.max(end, Wire.SHORTEST_END) + Wire.SLACK);
            }
        }
        if (neighbour.questions == 0 && System.nanoTime() >= neighbour.due) {
            neighbour.ask();
        }
    }

    /** Has the next packet for a silent peer check the way there. */
    static void doubt(int destination) {
        Arp neighbour = find(Ip.nextHop(destination));
        if (neighbour != null && neighbour.questions == 0) {
            neighbour.due = 0;
        }
    }

    /** Tells the others of our address, doubts what was known of theirs, and begins any search anew. */
    static void announce() {
        for (Arp neighbour = neighbours; neighbour != null; neighbour = neighbour.next) {
            neighbour.due = 0;
            neighbour.questions = Math.min(neighbour.questions, 1);
        }
        if (Wire.address != null && Ip.address != 0) {
            Wire.broadcast(message(REQUEST, Ip.address), END, Wire.ARP);
        }
    }

    private void ask() {
        long time = System.nanoTime() + Stack.SECOND;
        Stack.wakeBy(time);
        due = time;
        questions++;
        Wire.broadcast(message(REQUEST, address), END, Wire.ARP);
    }

    private static byte[] message(int operation, int target) {
        byte[] message = new byte[Wire.SHORTEST_END + Wire.SLACK];
        Bytes.put32(message, Ip.HEADER, ETHERNET_AND_IPV4);
        Bytes.put32(message, OPERATION, operation);
        System.arraycopy(Wire.address, 0, message, SENDER_HARDWARE, Wire.ADDRESS_LENGTH);
        Bytes.put32(message, SENDER, Ip.address);
        Bytes.put32(message, TARGET, target);
        return message;
    }

    static void receive(byte[] frame, int length) {
        if (length < END - Ip.HEADER || Bytes.get32(frame, Ip.HEADER) != ETHERNET_AND_IPV4
                || (frame[SENDER_HARDWARE] & 1) != 0) {
            return;
        }
        int from = Bytes.get32(frame, SENDER);
        if (Bytes.get32(frame, OPERATION) == REQUEST && Ip.address != 0 && Bytes.get32(frame, TARGET) == Ip.address
                && from != Ip.address) {
            byte[] reply = message(REPLY, from);
            System.arraycopy(frame, SENDER_HARDWARE, reply, TARGET_HARDWARE, Wire.ADDRESS_LENGTH);
            System.arraycopy(frame, SENDER_HARDWARE, reply, Wire.DESTINATION, Wire.ADDRESS_LENGTH);
            Wire.send(reply, END, Wire.ARP);
        }
        Arp neighbour = find(from);
        if (neighbour != null) {
            byte[] hardware = new byte[Wire.ADDRESS_LENGTH];
            System.arraycopy(frame, SENDER_HARDWARE, hardware, 0, Wire.ADDRESS_LENGTH);
            neighbour.due = System.nanoTime() + TRUST;
            neighbour.hardware = hardware;
            neighbour.endSearch();
        }
    }

    private void endSearch() {
        questions = 0;
        for (Datagram packet; (packet = waiting.take()) != null; ) {
            if (hardware != null) {
                send(packet.data, packet.port, address, address);
            }
        }
        Stack.class.notifyAll();
    }

    static void tick(long now) {
        for (Arp neighbour = neighbours; neighbour != null; neighbour = neighbour.next) {
            if (neighbour.questions == 0) {
                continue;
            }
            if (now < neighbour.due) {
                Stack.wakeBy(neighbour.due);
            } else if (neighbour.questions < (Wire.isHeard ? MOST_QUESTIONS : MOST_QUESTIONS_IN_SILENCE)) {
                neighbour.ask();
            } else {
                neighbour.hardware = null;
                neighbour.endSearch();
                Ip.neighbourLost(neighbour.address);
            }
        }
    }
}
