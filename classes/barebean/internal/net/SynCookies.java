package barebean.internal.net;

import barebean.internal.Seeds;

/**
 * First sequence numbers from which a listener can later rebuild a connection (RFC 4987). The two low bits give the
 * peer's segment size. The others are a keyed hash of that, the peer's address, port and number, and the time.
 */
final class SynCookies {
    /** A period is 2 to this power of nanoseconds, or 69 seconds. A cookie is good in its own and the next. */
    private static final int PERIOD = 36;

    /** Four segment sizes, of 16 bits each. */
    private static final long SIZES = 1460L << 48 | 1024L << 32 | 536L << 16 | Tcp.SMALLEST_SEGMENT_SIZE;

    private static final int ROUNDS = 24;

    private final long key = Seeds.next();
    private int lastPeriod;

    private static int period() {
        return (int) (System.nanoTime() >> PERIOD);
    }

    private static int size(int index) {
        return (int) (SIZES >> 16 * index) & 0xffff;
    }

    /** For the SYN that is being handled. */
    int make() {
        int index = 3;
        while (size(index) > Tcp.segmentSize) {
            index--;
        }
        lastPeriod = period();
        return cookie(Tcp.sequence, lastPeriod, index);
    }

    boolean areInUse() {
        return period() - lastPeriod <= 1;
    }

    /** The segment size in the cookie that the segment acknowledges, or 0 if that is none. */
    int check() {
        int cookie = Tcp.acknowledgment - 1;
        for (int age = 0; age < 2; age++) {
            if (cookie(Tcp.sequence - 1, period() - age, cookie & 3) == cookie) {
                return size(cookie & 3);
            }
        }
        return 0;
    }

    /** Additions, rotations and exclusive ors stir 128 bits, with the key in each round. */
    private int cookie(int peerFirst, int period, int index) {
        long left = key ^ ((long) Ip.source << 32 | Tcp.sourcePort << 2 | index);
        long right = ~key ^ ((long) peerFirst << 32 | period);
        for (int round = 0; round < ROUNDS; round++) {
            left = (left << 56 | left >>> 8) + right ^ key + round;
            right = (right << 3 | right >>> 61) ^ left;
        }
        return (int) left & ~3 | index;
    }
}
