import java.util.Arrays;
import java.util.function.Consumer;

/** An Ethernet with one other computer, which answers ARP, DHCP, DNS and SNTP, and says what it was asked. */
class Lan extends Bench implements Runnable {
    static final byte[] BOARD_HARDWARE = {2, 0, 0, 0, 0, 1}, OWN_HARDWARE = {2, 0, 0, 0, 0, 2};
    static final int IPV4 = 0x0800, ARP = 0x0806;

    /** A name server that never answers, though its computer does. */
    static final int SILENT = 0x0a00_0003;

    Consumer<String> log = line -> {};
    boolean hasDhcp = true;
    boolean hasCarrier = true;
    boolean heedsBroadcastFlag = true;

    /** A server that has lost its leases pings an address before it offers that, but grants a request for it. */
    boolean hasForgotten;

    /** Unless it is negative, the next acknowledgment finds only this many bytes of the heap free. */
    int spare = -1;

    int offer = BOARD;
    int firstNameServer = PEER;
    long ntpSeconds = 0xe000_0000L + 0x1000_0000L;
    int ntpStratum = 2;

    Lan() {
        super(BOARD_HARDWARE);
        Thread thread = new Thread(this);
        thread.setDaemon(true);
        thread.setPriority(Thread.NORM_PRIORITY + 1);
        thread.start();
    }

    static String text(int address) {
        return (address >>> 24) + "." + (address >> 16 & 255) + "." + (address >> 8 & 255) + "." + (address & 255);
    }

    static byte[] frame(int type, byte[] payload) {
        byte[] frame = new byte[14 + payload.length];
        System.arraycopy(BOARD_HARDWARE, 0, frame, 0, 6);
        System.arraycopy(OWN_HARDWARE, 0, frame, 6, 6);
        Packets.put(frame, 12, 2, type);
        System.arraycopy(payload, 0, frame, 14, payload.length);
        return frame;
    }

    void answer(int type, byte[] payload) {
        give(frame(type, payload));
    }

    /** Gets the packets that are none of this class's business. */
    void overhear(byte[] packet) {}

    @Override
    public void run() {
        while (true) {
            byte[] frame = take(Integer.MAX_VALUE);
            byte[] packet = Arrays.copyOfRange(frame, 14, frame.length);
            int port = packet[9] == Packets.UDP ? Packets.destinationPort(packet) : 0;
            if (!hasCarrier) {
                continue;
            }
            if (Packets.get(frame, 12, 2) == ARP) {
                arp(packet);
            } else if (port == 67) {
                dhcp(packet);
            } else if (port == 53) {
                dns(packet);
            } else if (port == 123) {
                sntp(packet);
            } else if (port == 9) {
                log.accept("a datagram to " + text(Packets.get(packet, 16, 4)));
            } else {
                overhear(packet);
            }
        }
    }

    private void arp(byte[] packet) {
        int target = Packets.get(packet, 24, 4);
        if (packet[7] == 1 && target >= PEER && target <= SILENT + 1) {
            System.arraycopy(packet, 8, packet, 18, 10);
            System.arraycopy(OWN_HARDWARE, 0, packet, 8, 6);
            Packets.put(packet, 14, 4, target);
            packet[7] = 2;
            answer(ARP, packet);
        }
    }

    private void reply(byte[] packet, int to, byte[] data) {
        answer(IPV4, Packets.udp(PEER, Packets.destinationPort(packet), to, Packets.sourcePort(packet), data));
    }

    private void dhcp(byte[] packet) {
        int wanted = Packets.get(packet, 40, 4);
        boolean isDiscover = false;
        String name = "";
        for (int at = 268; packet[at] != -1; at += 2 + packet[at + 1]) {
            isDiscover |= packet[at] == 53 && packet[at + 2] == 1;
            wanted = packet[at] == 50 ? Packets.get(packet, at + 2, 4) : wanted;
            name = packet[at] == 12 ? " as " + new String(packet, at + 2, packet[at + 1]) : name;
        }
        log.accept((isDiscover ? "DISCOVER " : "REQUEST ") + text(wanted) + name + " to " + text(Packets.get(packet, 16, 4)));
        byte[] message = Arrays.copyOf(Arrays.copyOfRange(packet, 28, 268), 300);
        message[0] = 2;
        offer += isDiscover && hasForgotten ? 1 : 0;
        hasForgotten = false;
        Packets.put(message, 16, 4, offer);
        Packets.put(message, 240, 3, 0x350100 | (isDiscover ? 2 : wanted == offer ? 5 : 6));
        int at = 244;
        for (int[] option : new int[][] {{54, PEER}, {1, 0xffff_ff00}, {51, 1000}, {3, PEER}, {42, PEER},
                {6, firstNameServer, PEER}}) {
            Packets.put(message, at, 2, option[0] << 8 | 4 * (option.length - 1));
            at += 2;
            for (int i = 1; i < option.length; i++, at += 4) {
                Packets.put(message, at, 4, option[i]);
            }
        }
        message[at] = -1;
        if (hasDhcp && spare >= 0 && message[242] == 5) {
            giveInFamine(frame(IPV4, Packets.udp(PEER, 67, -1, 68, message)), spare);
            spare = -1;
        } else if (hasDhcp) {
            reply(packet, heedsBroadcastFlag ? -1 : offer, message);
        }
    }

    /** A name that starts with "alias" has an alias and two addresses. No other exists. A forged answer comes first. */
    private void dns(byte[] packet) {
        int length = Packets.get(packet, 24, 2) - 8;
        int to = Packets.get(packet, 16, 4);
        log.accept("DNS " + new String(packet, 41, packet[40]) + " to " + text(to));
        if (to != PEER) {
            return;
        }
        boolean exists = new String(packet, 41, 5).equals("alias");
        byte[] message = Arrays.copyOf(Arrays.copyOfRange(packet, 28, 28 + length), length + (exists ? 48 : 0));
        Packets.put(message, 2, 2, exists ? 0x8180 : 0x8183);
        for (int at = length, i = 0; at < message.length; at += 16, i++) {
            message[7]++;
            Packets.put(message, at, 4, i == 0 ? 0xc00c_0005 : 0xc000_0001 | length + 12 << 16);
            Packets.put(message, at + 4, 2, 1);
            Packets.put(message, at + 6, 4, 10);
            Packets.put(message, at + 10, 2, 4);
            Packets.put(message, at + 12, 4, i == 0 ? 0x0178_c00c : 0x0a00_0010 + i);
        }
        byte[] forged = message.clone();
        forged[0]++;
        forged[3] ^= 3;
        reply(packet, Packets.get(packet, 12, 4), forged);
        reply(packet, Packets.get(packet, 12, 4), message);
    }

    /** A forged answer comes first. */
    private void sntp(byte[] packet) {
        byte[] message = new byte[48];
        message[0] = 0x24;
        message[1] = (byte) ntpStratum;
        Packets.put(message, 40, 4, 0x1234_5678);
        reply(packet, Packets.get(packet, 12, 4), message);
        System.arraycopy(packet, 68, message, 24, 8);
        Packets.put(message, 32, 4, (int) ntpSeconds);
        Packets.put(message, 40, 4, (int) ntpSeconds);
        Packets.put(message, 44, 4, 0x8000_0000);
        reply(packet, Packets.get(packet, 12, 4), message);
    }
}
