package barebean.internal.net;

/** Echoes, and news of packets that did not arrive (RFC 792). Redirects are ignored. */
final class Icmp {
    static final int HEADER_LENGTH = 8;
    static final int ECHO_REPLY = 0;
    static final int ECHO = 8;
    private static final int UNREACHABLE = 3;

    /** The code that only asks for smaller packets. */
    private static final int MUST_FRAGMENT = 4;

    /** How much of a packet's payload the news of it quotes. */
    private static final int QUOTED = 8;

    private Icmp() {}

    static void receive(byte[] packet, int at, int length) {
        if (length < HEADER_LENGTH || Bytes.checksum(packet, at, length, 0) != 0) {
            return;
        }
        int type = packet[at];
        if (type == ECHO) {
            byte[] reply = packet == Wire.frame ? packet : Ip.buffer(length);
            System.arraycopy(packet, at, reply, Ip.PAYLOAD, length);
            send(reply, length, ECHO_REPLY, 0, Ip.destination, Ip.source);
        } else if (type == ECHO_REPLY) {
            if (Ping.isInUse && Endpoint.find(Ip.ICMP, Ip.destination, Bytes.get16(packet, at + 4), Ip.source, 0)
                    instanceof Ping asker) {
                asker.receive(packet, at, length);
            }
        } else if (type == UNREACHABLE && packet[at + 1] != MUST_FRAGMENT
                && length >= HEADER_LENGTH + Ip.HEADER_LENGTH + QUOTED) {
            // The stack sends no options, so the quoted header has none.
            int shift = at + HEADER_LENGTH - Ip.HEADER;
            Endpoint sender = Endpoint.find(packet[shift + Ip.PROTOCOL], Bytes.get32(packet, shift + Ip.SOURCE),
                    Bytes.get16(packet, shift + Ip.PAYLOAD), Bytes.get32(packet, shift + Ip.DESTINATION),
                    Bytes.get16(packet, shift + Ip.PAYLOAD + 2));
            if (sender != null && !sender.isListening) {
                sender.undelivered(packet[at + 1]);
            }
        }
    }

    /** Tells the sender that nothing listens on the port. Its payload starts at {@code at}. */
    static void refuse(byte[] packet, int at) {
        int quoted = at - Ip.HEADER + QUOTED;
        byte[] news = Ip.buffer(HEADER_LENGTH + quoted);
        Bytes.put32(news, Ip.PAYLOAD + 4, 0);
        System.arraycopy(packet, Ip.HEADER, news, Ip.PAYLOAD + HEADER_LENGTH, quoted);
        send(news, HEADER_LENGTH + quoted, UNREACHABLE, Endpoint.NO_PORT, Ip.destination, Ip.source);
    }

    static void send(byte[] packet, int length, int type, int code, int from, int to) {
        Bytes.put32(packet, Ip.PAYLOAD, type << 24 | code << 16);
        Bytes.put16(packet, Ip.PAYLOAD + 2, Bytes.checksum(packet, Ip.PAYLOAD, length, 0));
        Ip.send(packet, length, Ip.ICMP, from, to, 0);
    }
}
