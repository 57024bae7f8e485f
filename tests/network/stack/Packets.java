/** Reads and mends IPv4 packets that start at index 0, independently of the stack. */
final class Packets {
    static final int ICMP = 1, TCP = 6, UDP = 17;
    static final int FIN = 1, SYN = 2, RST = 4, ACK = 16;

    private Packets() {}

    static int get(byte[] bytes, int at, int length) {
        int value = 0;
        for (int i = 0; i < length; i++) {
            value = value << 8 | bytes[at + i] & 0xff;
        }
        return value;
    }

    static void put(byte[] bytes, int at, int length, int value) {
        for (int i = 0; i < length; i++) {
            bytes[at + i] = (byte) (value >> 8 * (length - 1 - i));
        }
    }

    static int sourcePort(byte[] packet) {
        return get(packet, 20, 2);
    }

    static int destinationPort(byte[] packet) {
        return get(packet, 22, 2);
    }

    static int sequence(byte[] packet) {
        return get(packet, 24, 4);
    }

    static int acknowledgment(byte[] packet) {
        return get(packet, 28, 4);
    }

    static int flags(byte[] packet) {
        return packet[33] & (FIN | SYN | RST | ACK);
    }

    static int window(byte[] packet) {
        return get(packet, 34, 2);
    }

    static int dataLength(byte[] packet) {
        return get(packet, 2, 2) - 20 - 4 * (packet[32] >> 4 & 15);
    }

    static byte[] ip(int protocol, int from, int to, byte[] payload) {
        byte[] packet = new byte[20 + payload.length];
        put(packet, 0, 4, 0x4500_0000 | packet.length);
        put(packet, 8, 2, 64 << 8 | protocol);
        put(packet, 12, 4, from);
        put(packet, 16, 4, to);
        System.arraycopy(payload, 0, packet, 20, payload.length);
        return mend(packet);
    }

    static byte[] udp(int from, int fromPort, int to, int toPort, byte[] data) {
        byte[] payload = new byte[8 + data.length];
        put(payload, 0, 4, fromPort << 16 | toPort);
        put(payload, 4, 2, payload.length);
        System.arraycopy(data, 0, payload, 8, data.length);
        return ip(UDP, from, to, payload);
    }

    /** Makes the checksums right, as far as the packet has any. */
    static byte[] mend(byte[] packet) {
        int header = packet.length < 20 ? 0 : 4 * (packet[0] & 15);
        if (header >= 20 && header <= packet.length) {
            seal(packet, 0, header, 10, 0);
            int length = Math.min(get(packet, 2, 2), packet.length) - header;
            int field = packet[9] == TCP ? 16 : packet[9] == UDP ? 6 : 2;
            if (length >= field + 2 && get(packet, 6, 2) << 18 == 0) {
                seal(packet, header, length, field, packet[9] == ICMP ? 0 : sum(packet, 12, 8) + packet[9] + length);
            }
        }
        return packet;
    }

    private static void seal(byte[] packet, int at, int length, int field, int more) {
        put(packet, at + field, 2, 0);
        int sum = sum(packet, at, length) + more;
        put(packet, at + field, 2, 0xffff - sum % 0xffff);
    }

    private static int sum(byte[] packet, int at, int length) {
        int sum = 0;
        for (int i = 0; i < length; i++) {
            sum += (packet[at + i] & 0xff) << (i % 2 == 0 ? 8 : 0);
        }
        return sum;
    }
}
