package barebean.internal.net;

import java.net.SocketException;

/** Asks a host for an echo, once a second. Its port is the echo's identifier. */
public final class Ping extends Endpoint {
    /** An image that never sets this holds no code for echoes that come back. */
    static boolean isInUse;

    private boolean isAnswered;

    private Ping() {
        super(Ip.ICMP);
        isInUse = true;
    }

    public static boolean reaches(int address, int timeoutMillis) {
        Ping ping = new Ping();
        try {
            return address == 0 || Ip.isOwn(address) || ping.ask(address, Stack.deadline(timeoutMillis));
        } catch (SocketException unreachable) {
            return false;
        } finally {
            ping.close();
        }
    }

    private boolean ask(int address, long deadline) throws SocketException {
        awaitAddress(deadline);
        remoteAddress = address;
        for (int sequence = 1; !isAnswered && System.nanoTime() < deadline; sequence++) {
            int ticket;
            synchronized (Stack.class) {
                if (localPort == 0) {
                    register(0, 0);
                }
                byte[] packet = Ip.buffer(Icmp.HEADER_LENGTH);
                Bytes.put32(packet, Ip.PAYLOAD + 4, localPort << 16 | sequence & 0xffff);
                Icmp.send(packet, Icmp.HEADER_LENGTH, Icmp.ECHO, 0, sourceFor(address), address);
                ticket = ticket();
            }
            await(ticket, Math.min(deadline, System.nanoTime() + Stack.SECOND));
        }
        return isAnswered;
    }

    @Override
    void receive(byte[] packet, int at, int length) {
        isAnswered = true;
        raise();
    }
}
