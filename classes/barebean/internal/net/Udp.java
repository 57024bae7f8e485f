package barebean.internal.net;

/** UDP's header (RFC 768). */
final class Udp {
    static final int HEADER_LENGTH = 8;

    /** Where the data of a datagram lies in a buffer that is to be sent. */
    static final int DATA = Ip.PAYLOAD + HEADER_LENGTH;

    private static final int LENGTH = 4;
    private static final int CHECKSUM = 6;

    private Udp() {}

    static void receive(byte[] packet, int at, int available) {
        int length = available < HEADER_LENGTH ? 0 : Bytes.get16(packet, at + LENGTH);
        if (length < HEADER_LENGTH || length > available || Bytes.get16(packet, at + CHECKSUM) != 0
                && Bytes.packetChecksum(packet, at, length, Ip.UDP, Ip.source, Ip.destination) != 0) {
            return;
        }
        Endpoint receiver = Endpoint.find(Ip.UDP, Ip.destination, Bytes.get16(packet, at + 2), Ip.source,
                Bytes.get16(packet, at));
        if (receiver != null) {
            receiver.receive(packet, at, length);
        } else if (Ip.isOwn(Ip.destination)) {
            Icmp.refuse(packet, at);
        }
    }

    static void send(Endpoint sender, byte[] packet, int dataLength, int from, int to, int port) {
        int length = HEADER_LENGTH + dataLength;
        Bytes.put32(packet, Ip.PAYLOAD, sender.localPort << 16 | port);
        Bytes.put32(packet, Ip.PAYLOAD + LENGTH, length << 16);
        int checksum = Bytes.packetChecksum(packet, Ip.PAYLOAD, length, Ip.UDP, from, to);
        // Zero would mean that there is none.
        Bytes.put16(packet, Ip.PAYLOAD + CHECKSUM, checksum == 0 ? 0xffff : checksum);
        Ip.send(packet, length, Ip.UDP, from, to, sender.trafficClass);
    }
}
