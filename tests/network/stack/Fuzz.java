import barebean.net.Network;
import barebean.net.Sntp;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.Random;

/**
 * Sends mutations of each good packet ahead of it, while the board awaits that packet. Most have right checksums, so they
 * get as far as the parsers. Arguments: a seed, and the number of rounds.
 */
public class Fuzz extends Lan {
    private static final int[] EDGES = {0, 1, 2, 3, 4, 5, 8, 0x0f, 0x20, 0x3f, 0x45, 0x4f, 0x50, 0x7f, 0x80, 0xc0, 0xf0, 0xff};

    private final Random random;
    private int mutations;
    private byte[] lastOverheard;

    Fuzz(int seed) {
        random = new Random(seed);
    }

    @Override
    void answer(int type, byte[] payload) {
        for (int i = 0; i < mutations; i++) {
            give(frame(type, mutate(type, payload)));
        }
        super.answer(type, payload);
    }

    @Override
    void overhear(byte[] packet) {
        lastOverheard = packet;
    }

    private byte[] mutate(int type, byte[] good) {
        boolean isResized = random.nextInt(4) == 0;
        byte[] packet = Arrays.copyOf(good, isResized ? 1 + random.nextInt(Math.min(good.length + 40, 1500)) : good.length);
        if (isResized && type == IPV4 && packet.length >= 28) {
            Packets.put(packet, 2, 2, packet.length);
            if (packet[9] == Packets.UDP) {
                Packets.put(packet, 24, 2, packet.length - 20);
            }
        }
        for (int changes = random.nextInt(4); changes > 0; changes--) {
            int near = random.nextInt(Math.min(packet.length, 64));
            packet[random.nextBoolean() ? near : packet.length - 1 - near] =
                    (byte) (random.nextBoolean() ? EDGES[random.nextInt(EDGES.length)] : random.nextInt());
        }
        return type == IPV4 && random.nextInt(10) > 0 ? Packets.mend(packet) : packet;
    }

    private void icmp(int type, byte[] data) {
        byte[] message = new byte[8 + data.length];
        Packets.put(message, 0, 2, type);
        System.arraycopy(data, 0, message, 8, data.length);
        answer(IPV4, Packets.ip(Packets.ICMP, PEER, BOARD, message));
    }

    private void fragments(byte[] whole) {
        for (int offset : new int[] {48, 0, 24}) {
            byte[] piece = Packets.ip(whole[9], PEER, BOARD, new byte[24]);
            System.arraycopy(whole, 20 + offset, piece, 20, 24);
            Packets.put(piece, 6, 2, offset / 8 | (offset == 48 ? 0 : 0x2000));
            answer(IPV4, Packets.mend(piece));
        }
    }

    /** Returns what the board got of one of everything. */
    private String round(ServerSocket server, DatagramSocket port) throws Exception {
        int planned = mutations;
        give(new byte[0]);
        Thread.sleep(100);
        // A mutation may have left the board with any address.
        mutations = 0;
        give(new byte[0]);
        Thread.sleep(10_000);
        mutations = planned;
        StringBuilder got = new StringBuilder();
        try {
            got.append(InetAddress.getByName("alias" + random.nextInt(1000)).getHostAddress());
            Sntp.setClock("10.0.0.2");
        } catch (IOException mutated) {
            got.append(mutated);
        }
        fragments(Packets.udp(PEER, 9, BOARD, 9, new byte[64]));
        icmp(0x0800, new byte[random.nextInt(1400)]);
        Peer peer = new Peer(this, 80);
        answer(IPV4, peer.segment(Packets.SYN, 0, 0, ""));
        Thread.sleep(10);
        byte[] heard = lastOverheard == null ? new byte[48] : lastOverheard;
        icmp(0x0303, Arrays.copyOf(heard, 28));
        for (int[] part : new int[][] {{Packets.ACK, 1}, {Packets.ACK, 9}, {Packets.ACK, 5}, {Packets.FIN | Packets.ACK, 13}}) {
            byte[] segment = peer.segment(part[0], part[1], 0, "data");
            Packets.put(segment, 28, 4, Packets.sequence(heard) + 1);
            answer(IPV4, Packets.mend(segment));
        }
        try {
            while (true) {
                DatagramPacket datagram = new DatagramPacket(new byte[100], 100);
                port.receive(datagram);
                got.append(" ").append(datagram.getLength());
            }
        } catch (IOException noMore) {
            got.append(";");
        }
        try (Socket socket = server.accept()) {
            socket.setSoTimeout(10);
            socket.getOutputStream().write(1);
            got.append(" ").append(socket.getInputStream().readAllBytes().length);
        } catch (IOException mutated) {
            got.append(mutated);
        }
        return got.toString();
    }

    private long settle() throws InterruptedException {
        mutations = 0;
        Thread.sleep(1_200_000);
        lastOverheard = null;
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) throws Exception {
        Fuzz lan = new Fuzz(Integer.parseInt(args[0]));
        Network.use(lan);
        try (ServerSocket server = new ServerSocket(80); DatagramSocket port = new DatagramSocket(9)) {
            server.setSoTimeout(10);
            port.setSoTimeout(10);
            Network.awaitAddress(0);
            System.out.println("before: " + lan.round(server, port));
            long before = lan.settle();
            for (int i = Integer.parseInt(args[1]); i > 0; i--) {
                lan.mutations = 1 + lan.random.nextInt(12);
                lan.round(server, port);
            }
            long growth = lan.settle() - before;
            try {
                while (true) {
                    server.accept().close();
                }
            } catch (IOException noMore) {
                System.out.println("after: " + lan.round(server, port));
            }
            System.out.println("starts of the link: " + lan.starts + "; the heap is " + (growth < 4096 ? "level" : "up by " + growth));
        }
    }
}
