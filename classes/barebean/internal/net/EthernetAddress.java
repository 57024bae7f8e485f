package barebean.internal.net;

import barebean.internal.Seeds;

/** Chooses the Ethernet address of the library's links. In a long, an address's first byte is the lowest. */
public final class EthernetAddress {
    private static final int LENGTH = 6;
    private static final int GROUP = 1;
    private static final int LOCALLY_ADMINISTERED = 2;

    /** The program's choice, or the one that was made up; 0 while there is neither. */
    private static long chosen;

    private EthernetAddress() {}

    /** Puts an address before any that the hardware has. */
    public static void give(byte[] address) {
        long bits = 0;
        for (int i = address.length; i-- > 0;) {
            bits = bits << 8 | address[i] & 0xff;
        }
        if (address.length != LENGTH || !isUsable(bits)) {
            throw new IllegalArgumentException("an Ethernet address has six bytes, not all 0, and the first is even");
        }
        chosen = bits;
    }

    /**
     * Returns the program's address; or else the hardware's, unless that is blank; or else one that follows from the
     * chip's unique ID. A board with none of these gets a random one, until it is reset.
     */
    public static long choose(long hardware) {
        if (chosen == 0) {
            if (isUsable(hardware)) {
                return hardware;
            }
            long id = chipId();
            id = id == 0 ? Seeds.next() : id;
            // IDs of one batch differ in a few bits, anywhere. The product's upper part depends on them all.
            chosen = (id ^ id >>> 32) * 0x9E3779B97F4A7C15L >>> 16 & ~GROUP | LOCALLY_ADMINISTERED;
        }
        return chosen;
    }

    public static byte[] toBytes(long address) {
        byte[] bytes = new byte[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            bytes[i] = (byte) (address >> 8 * i);
        }
        return bytes;
    }

    private static boolean isUsable(long address) {
        return address != 0 && (address & GROUP) == 0;
    }

    /** 0 where there is none. */
    private static native long chipId();
}
