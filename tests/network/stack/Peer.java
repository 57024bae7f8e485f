/** One end of a TCP connection, driven by hand. It shows the board's segments with numbers that count from the SYNs. */
final class Peer {
    private static int nextPort = 1000;

    final int port = nextPort++;
    int boardPort;
    int window = 0xffff;

    /** Close to where a signed number wraps, or an unsigned one. */
    final int first = port % 2 == 0 ? Integer.MAX_VALUE - 5 : -5;

    private final Bench link;
    private int boardFirst;

    Peer(Bench link, int boardPort) {
        this.link = link;
        this.boardPort = boardPort;
    }

    byte[] segment(int flags, int sequence, int acknowledgment, String data) {
        int header = (flags & Packets.SYN) == 0 ? 20 : 24;
        byte[] payload = new byte[header + data.length()];
        Packets.put(payload, 0, 4, port << 16 | boardPort);
        Packets.put(payload, 4, 4, first + sequence);
        Packets.put(payload, 8, 4, boardFirst + acknowledgment);
        Packets.put(payload, 12, 4, header << 26 | flags << 16 | window);
        if (header > 20) {
            Packets.put(payload, 20, 4, 0x0204_0000 | 100);
        }
        System.arraycopy(data.getBytes(), 0, payload, header, data.length());
        return Packets.ip(Packets.TCP, Bench.PEER, Bench.BOARD, payload);
    }

    void send(int flags, int sequence, int acknowledgment, String data) {
        link.give(segment(flags, sequence, acknowledgment, data));
    }

    void connect() {
        send(Packets.SYN, 0, 0, "");
        hear(0);
        send(Packets.ACK, 1, 1, "");
    }

    /** The board's next segment for this peer, or null. */
    String hear(long timeoutMillis) {
        byte[] packet;
        do {
            packet = link.take(timeoutMillis);
        } while (packet != null && (packet[9] != Packets.TCP || Packets.destinationPort(packet) != port));
        if (packet == null) {
            return null;
        }
        int flags = Packets.flags(packet);
        if ((flags & Packets.SYN) != 0) {
            boardFirst = Packets.sequence(packet);
            boardPort = Packets.sourcePort(packet);
        }
        int length = Packets.dataLength(packet);
        return ((flags & Packets.SYN) != 0 ? "SYN " : "") + ((flags & Packets.FIN) != 0 ? "FIN " : "")
                + ((flags & Packets.RST) != 0 ? "RST " : "") + (Packets.sequence(packet) - boardFirst)
                + (length > 0 ? "+" + length : "")
                + ((flags & Packets.ACK) != 0 ? " ack " + (Packets.acknowledgment(packet) - first) : "")
                + (Packets.window(packet) == 0 && (flags & Packets.RST) == 0 ? " shut" : "");
    }

    /** All that the board has sent by now. */
    String heard() {
        StringBuilder all = new StringBuilder();
        for (String segment; (segment = hear(0)) != null; ) {
            all.append(all.length() == 0 ? "" : ", ").append(segment);
        }
        return "[" + all + "]";
    }

    /** The next segments, each after the tenths of a second that it took. */
    String await(int count) {
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < count; i++) {
            long start = Bench.millis();
            String segment = hear(3_600_000);
            // A round time that is measured a millisecond short must not show as a tenth less.
            long tenths = (Bench.millis() - start + 20) / 100;
            all.append(i == 0 ? "" : ", ").append(segment == null ? "silence" : tenths / 10 + "." + tenths % 10 + "s " + segment);
        }
        return "[" + all + "]";
    }
}
