package barebean.net;

import barebean.WallClock;
import barebean.internal.Guard;
import barebean.internal.Seeds;
import barebean.internal.net.Ip;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.PortUnreachableException;
import java.net.SocketTimeoutException;

/**
 * Sets the {@link WallClock} from a time server, by SNTP (RFC 4330). There is no default server.
 *
 * <p>Each call asks once, and tries for ten seconds. A crystal drifts by some seconds a day, so call it again now and then.
 * Nothing proves who answers: whoever can read the board's packets can give it a wrong time.
 */
public final class Sntp {
    private static final int PORT = 123;
    private static final int TRIES = 4;
    private static final int ADDRESS_PATIENCE_MILLIS = 15_000;

    /** Offsets in a message. */
    private static final int STRATUM = 1;
    private static final int ORIGINATED = 24;
    private static final int RECEIVED = 32;
    private static final int TRANSMITTED = 40;
    private static final int LENGTH = 48;

    /** In the first byte. */
    private static final int VERSION_4_CLIENT = 4 << 3 | 3;
    private static final int MODE = 7;
    private static final int SERVER = 4;
    private static final int NOT_SYNCHRONIZED = 0xc0;

    private static final int LAST_STRATUM = 15;

    /** NTP's seconds count from 1900, and wrap every 136 years. They are taken to lie in those after 2024 began. */
    private static final long ERA_START = 1_704_067_200L;
    private static final long ERA_START_SINCE_1900 = ERA_START + 2_208_988_800L;

    private Sntp() {
    }

    /**
     * Sets the clock from the server that DHCP named.
     *
     * @throws IOException if it named none, or that gives no time
     */
    public static void setClock() throws IOException {
        Network.awaitAddress(ADDRESS_PATIENCE_MILLIS);
        InetAddress server = Network.toInetAddress(Ip.timeServer());
        if (server == null) {
            throw new IOException("DHCP named no time server; give one to Sntp.setClock");
        }
        setClock(server);
    }

    /**
     * Sets the clock from a server. It needs the {@link barebean.HardwarePermission} {@code clock}, and what a datagram to
     * the server needs.
     *
     * @param server its name or address
     * @throws IOException if it gives no time
     */
    public static void setClock(String server) throws IOException {
        setClock(InetAddress.getByName(server));
    }

    private static void setClock(InetAddress server) throws IOException {
        Guard.check("clock", "");
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.connect(server, PORT);
            for (int tries = 1; tries <= TRIES; tries++) {
                try {
                    ask(socket, 1000 * tries);
                    return;
                } catch (SocketTimeoutException | PortUnreachableException silent) {
                    // The next try follows.
                }
            }
        }
        throw new SocketTimeoutException("no time server answers at " + server.getHostAddress());
    }

    /** The request carries a random number in place of our time. Only an answer that repeats it counts. */
    private static void ask(DatagramSocket socket, int timeoutMillis) throws IOException {
        byte[] message = new byte[LENGTH];
        long nonce = Seeds.next();
        message[0] = VERSION_4_CLIENT;
        for (int i = 0; i < 8; i++) {
            message[TRANSMITTED + i] = (byte) (nonce >> 56 - 8 * i);
        }
        DatagramPacket packet = new DatagramPacket(message, LENGTH);
        socket.send(packet);
        long sentAt = System.nanoTime();
        int waited = 0;
        do {
            if (waited >= timeoutMillis) {
                throw new SocketTimeoutException();
            }
            socket.setSoTimeout(timeoutMillis - waited);
            packet.setLength(LENGTH);
            socket.receive(packet);
            waited = (int) ((System.nanoTime() - sentAt) / 1_000_000);
        } while (packet.getLength() < LENGTH || (message[0] & MODE) != SERVER || stamp(message, ORIGINATED) != nonce);
        long transmitted = stamp(message, TRANSMITTED);
        if ((message[0] & NOT_SYNCHRONIZED) == NOT_SYNCHRONIZED || message[STRATUM] < 1 || message[STRATUM] > LAST_STRATUM
                || transmitted == 0) {
            throw new IOException("the time server at " + socket.getInetAddress().getHostAddress()
                    + " refuses, or does not know the time");
        }
        // The answer has travelled for half of the time that the server did not hold the request.
        long held = Math.max(0, Math.min(millis(transmitted) - millis(stamp(message, RECEIVED)), waited));
        WallClock.set(millis(transmitted) + (waited - held >> 1));
    }

    private static long stamp(byte[] message, int at) {
        long stamp = 0;
        for (int i = 0; i < 8; i++) {
            stamp = stamp << 8 | message[at + i] & 0xff;
        }
        return stamp;
    }

    private static long millis(long stamp) {
        long seconds = ERA_START + ((stamp >>> 32) - ERA_START_SINCE_1900 & 0xffff_ffffL);
        return 1000 * seconds + (1000 * (stamp & 0xffff_ffffL) >> 32);
    }
}
