package barebean.internal.net;

/** A packet that comes in pieces, and the cutting of one. A piece of another packet ends the wait for this one. */
final class Fragments {
    /** Pieces start at multiples of this. */
    private static final int BLOCK = 8;

    private static final long PATIENCE = 5 * Stack.SECOND;

    private static Fragments current;

    private final long due = System.nanoTime() + PATIENCE;

    /** A bit for each block that has come. */
    private final int[] present = new int[longest() / (32 * BLOCK) + 1];

    private byte[] whole = new byte[Ip.PAYLOAD];
    private int received;
    private int furthest;

    /** Unknown, and -1, until the last piece comes. */
    private int total = -1;

    private Fragments(byte[] packet) {
        System.arraycopy(packet, Ip.HEADER, whole, Ip.HEADER, Ip.HEADER_LENGTH);
        Stack.wakeBy(due);
    }

    /** DHCP's messages must fit, however small the heap. */
    private static int longest() {
        return Math.min(Math.max(Budget.queue(), 1024), 0xffff - Ip.HEADER_LENGTH);
    }

    static void send(byte[] packet, int length, int from, int to) {
        int most = Wire.mtu() - Ip.HEADER_LENGTH & -BLOCK;
        byte[] piece = Ip.buffer(most);
        for (int offset = 0; offset < length; offset += most) {
            int count = Math.min(most, length - offset);
            System.arraycopy(packet, Ip.HEADER, piece, Ip.HEADER, Ip.HEADER_LENGTH);
            System.arraycopy(packet, Ip.PAYLOAD + offset, piece, Ip.PAYLOAD, count);
            Ip.transmit(piece, count, offset / BLOCK | (offset + count < length ? Ip.MORE_FRAGMENTS : 0), from, to);
        }
    }

    /** Returns the whole packet, without options, if this piece completes it. */
    static byte[] receive(byte[] packet, int at, int length) {
        int field = Bytes.get16(packet, Ip.FRAGMENT);
        int offset = BLOCK * (field & Ip.FRAGMENT_OFFSET);
        boolean isLast = (field & Ip.MORE_FRAGMENTS) == 0;
        if (offset + length > longest() || length == 0 || !isLast && length % BLOCK != 0) {
            return null;
        }
        if (current == null || !Bytes.same(packet, Ip.IDENTITY, current.whole, Ip.IDENTITY, 2)
                || packet[Ip.PROTOCOL] != current.whole[Ip.PROTOCOL]
                || !Bytes.same(packet, Ip.SOURCE, current.whole, Ip.SOURCE, 8)) {
            current = new Fragments(packet);
        }
        return current.add(packet, at, length, offset, isLast);
    }

    /** A piece that overlaps an earlier one is passed over. */
    private byte[] add(byte[] packet, int at, int length, int offset, boolean isLast) {
        int end = offset + length;
        if (Ip.PAYLOAD + end + Wire.SHORTEST_END > whole.length) {
            byte[] larger = new byte[Ip.PAYLOAD + (isLast ? end : Math.min(2 * end, longest())) + Wire.SHORTEST_END];
            System.arraycopy(whole, 0, larger, 0, whole.length);
            whole = larger;
        }
        for (int block = offset / BLOCK; block * BLOCK < end; block++) {
            if ((present[block >> 5] & 1 << block) != 0) {
                return null;
            }
        }
        for (int block = offset / BLOCK; block * BLOCK < end; block++) {
            present[block >> 5] |= 1 << block;
        }
        System.arraycopy(packet, at, whole, Ip.PAYLOAD + offset, length);
        received += length;
        furthest = Math.max(furthest, end);
        total = isLast ? end : total;
        if (received != total || furthest != total) {
            return null;
        }
        current = null;
        Bytes.put16(whole, Ip.TOTAL_LENGTH, Ip.HEADER_LENGTH + total);
        return whole;
    }

    static void tick(long now) {
        if (current != null) {
            if (now >= current.due) {
                current = null;
            } else {
                Stack.wakeBy(current.due);
            }
        }
    }
}
