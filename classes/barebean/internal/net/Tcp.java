package barebean.internal.net;

/** TCP's header (RFC 9293), and what belongs to no connection. Of the options there is only the segment size. */
final class Tcp {
    static final int FIN = 1;
    static final int SYN = 2;
    static final int RST = 4;
    static final int PSH = 8;
    static final int ACK = 16;

    static final int HEADER_LENGTH = 20;

    /** Where the data of a segment lies in a buffer that is to be sent. */
    static final int DATA = Ip.PAYLOAD + HEADER_LENGTH;

    /** Offsets in a header. */
    private static final int SEQUENCE = 4;
    private static final int ACKNOWLEDGMENT = 8;
    private static final int LENGTH_AND_FLAGS = 12;
    private static final int WINDOW = 14;
    private static final int CHECKSUM = 16;

    private static final int END_OF_OPTIONS = 0;
    private static final int NO_OPTION = 1;
    private static final int SEGMENT_SIZE_OPTION = 0x0204;
    private static final int DEFAULT_SEGMENT_SIZE = 536;
    static final int SMALLEST_SEGMENT_SIZE = 64;

    /** Of the segment that is being handled. */
    static int sourcePort;
    static int destinationPort;
    static int sequence;
    static int acknowledgment;
    static int flags;
    static int window;
    static int dataLength;

    /** What its sender can take, if it is a SYN. */
    static int segmentSize;

    private Tcp() {}

    static void receive(byte[] packet, int at, int length) {
        int headerLength = length < HEADER_LENGTH ? 0 : packet[at + LENGTH_AND_FLAGS] >> 2 & 0x3c;
        if (headerLength < HEADER_LENGTH || headerLength > length
                || Bytes.packetChecksum(packet, at, length, Ip.TCP, Ip.source, Ip.destination) != 0) {
            return;
        }
        sourcePort = Bytes.get16(packet, at);
        destinationPort = Bytes.get16(packet, at + 2);
        sequence = Bytes.get32(packet, at + SEQUENCE);
        acknowledgment = Bytes.get32(packet, at + ACKNOWLEDGMENT);
        flags = packet[at + LENGTH_AND_FLAGS + 1] & (FIN | SYN | RST | ACK);
        window = Bytes.get16(packet, at + WINDOW);
        dataLength = length - headerLength;
        if ((flags & SYN) != 0) {
            segmentSize = readSegmentSize(packet, at + HEADER_LENGTH, at + headerLength);
        }
        deliver(packet, at + headerLength);
    }

    /** Endpoints get the segment's data, and find the rest here. */
    static void deliver(byte[] packet, int at) {
        Endpoint receiver = Endpoint.find(Ip.TCP, Ip.destination, destinationPort, Ip.source, sourcePort);
        if (receiver == null) {
            refuse();
        } else {
            receiver.receive(packet, at, dataLength);
        }
    }

    private static int readSegmentSize(byte[] packet, int at, int end) {
        while (at + 4 <= end && packet[at] != END_OF_OPTIONS) {
            if (Bytes.get16(packet, at) == SEGMENT_SIZE_OPTION) {
                return Math.max(Bytes.get16(packet, at + 2), SMALLEST_SEGMENT_SIZE);
            }
            at += packet[at] == NO_OPTION ? 1 : Math.max(packet[at + 1] & 0xff, 2);
        }
        return DEFAULT_SEGMENT_SIZE;
    }

    /** The most data in a segment, so that it needs no fragments and two fit a buffer. */
    static int segmentSizeFor(int bufferSize) {
        return Math.min(Wire.mtu() - Ip.HEADER_LENGTH - HEADER_LENGTH, bufferSize >> 1);
    }

    /** Answers the segment with a reset. */
    static void refuse() {
        if ((flags & (RST | ACK)) == ACK) {
            answer(acknowledgment, 0, RST, 0);
        } else if ((flags & RST) == 0) {
            answer(0, sequence + dataLength + (flags & FIN) + (flags & SYN) / SYN, RST | ACK, 0);
        }
    }

    static void answer(int ownSequence, int ownAcknowledgment, int ownFlags, int ownWindow) {
        byte[] packet = begin(0, ownSequence, ownAcknowledgment, ownFlags, ownWindow);
        send(packet, 0, Ip.destination, Ip.source, destinationPort << 16 | sourcePort, 0);
    }

    /** A buffer with a header, and room for the data. A SYN has none, and its window tells the buffer's size. */
    static byte[] begin(int length, int ownSequence, int ownAcknowledgment, int ownFlags, int ownWindow) {
        int headerLength = (ownFlags & SYN) == 0 ? HEADER_LENGTH : HEADER_LENGTH + 4;
        byte[] packet = Ip.buffer(headerLength + length);
        Bytes.put32(packet, Ip.PAYLOAD + SEQUENCE, ownSequence);
        Bytes.put32(packet, Ip.PAYLOAD + ACKNOWLEDGMENT, ownAcknowledgment);
        Bytes.put32(packet, Ip.PAYLOAD + LENGTH_AND_FLAGS, headerLength << 26 | ownFlags << 16 | ownWindow);
        Bytes.put32(packet, Ip.PAYLOAD + CHECKSUM, 0);
        if ((ownFlags & SYN) != 0) {
            Bytes.put32(packet, DATA, SEGMENT_SIZE_OPTION << 16 | segmentSizeFor(ownWindow));
        }
        return packet;
    }

    static void send(byte[] packet, int length, int from, int to, int ports, int trafficClass) {
        int total = length + (packet[Ip.PAYLOAD + LENGTH_AND_FLAGS] >> 2);
        Bytes.put32(packet, Ip.PAYLOAD, ports);
        Bytes.put16(packet, Ip.PAYLOAD + CHECKSUM, Bytes.packetChecksum(packet, Ip.PAYLOAD, total, Ip.TCP, from, to));
        // The low bits would claim that the connection heeds signs of congestion.
        Ip.send(packet, total, Ip.TCP, from, to, trafficClass & ~3);
    }
}
