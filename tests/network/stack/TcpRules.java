import barebean.net.Network;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Holds TCP to its rules, segment by segment, against a peer whose segments have at most 100 bytes. */
public class TcpRules {
    static final int FIN = Packets.FIN, SYN = Packets.SYN, RST = Packets.RST, ACK = Packets.ACK;
    static final Bench LINK = new Bench(null);

    static ServerSocket server;
    static Peer peer;
    static Socket socket;

    static void begin(String title) throws IOException {
        if (socket != null && !socket.isClosed()) {
            socket.setSoLinger(true, 0);
            socket.close();
        }
        System.out.println(title);
        peer = new Peer(LINK, 80);
        peer.connect();
        socket = server.accept();
    }

    static void show(String what, Object result) {
        System.out.println("  " + what + ": " + result);
    }

    static String read() {
        try {
            byte[] bytes = new byte[4096];
            int count = socket.getInputStream().read(bytes);
            return count < 0 ? "the end" : count > 40 ? count + " bytes" : new String(bytes, 0, count);
        } catch (IOException e) {
            return e.toString();
        }
    }

    static void write(int count) throws IOException {
        socket.getOutputStream().write(new byte[count]);
    }

    public static void main(String[] args) throws Exception {
        Network.use(LINK);
        Network.setAddress("10.0.0.1/24", null, null);
        server = new ServerSocket(80);
        Network.awaitAddress(0);
        receiving();
        retransmitting();
        congestion();
        windows();
        closing();
        forgeries();
        connecting();
        burst();
        flood();
        show("starts of the link", LINK.starts);
        ending();
    }

    static void ending() throws IOException {
        begin("the program ends");
        write(5);
        Thread watcher = new Thread(() -> {
            while (true) {
                show("to a silent peer", peer.await(1));
            }
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    static void receiving() throws IOException {
        begin("receiving");
        peer.send(ACK, 1, 1, "ab");
        show("one segment is acknowledged after a moment", peer.heard() + peer.await(1));
        peer.send(ACK, 9, 1, "ij");
        peer.send(ACK, 5, 1, "ef");
        show("gaps are told at once", peer.heard());
        peer.send(ACK, 2, 1, "bcde");
        peer.send(ACK, 7, 1, "gh");
        peer.send(ACK, 1, 1, "ab");
        show("as they close, and at a repeat", peer.heard());
        show("read", read());
        show("an idle connection", peer.await(1));
    }

    static void retransmitting() throws IOException {
        begin("retransmitting");
        write(10);
        show("to a silent peer", peer.await(17));
        show("read", read());
        begin("keep-alive");
        socket.setKeepAlive(true);
        show("after a silence", peer.await(1));
        peer.send(ACK, 1, 1, "");
        show("answered, and then not", peer.await(10));
        show("read", read());
    }

    static void congestion() throws IOException {
        begin("congestion");
        write(2000);
        show("the first window", peer.heard());
        peer.send(ACK, 1, 101, "");
        show("slow start", peer.heard());
        peer.send(ACK, 1, 101, "");
        peer.send(ACK, 1, 101, "");
        show("two duplicates", peer.heard());
        peer.send(ACK, 1, 101, "");
        show("the third", peer.heard());
        peer.send(ACK, 1, 301, "");
        show("a second loss", peer.heard());
        peer.send(ACK, 1, 601, "");
        show("recovered, with half the window", peer.heard());
        show("a time-out leaves one segment", peer.await(1) + peer.heard());
        begin("small writes");
        write(1);
        write(1);
        write(1);
        show("one goes", peer.heard());
        peer.send(ACK, 1, 2, "");
        show("the others follow together", peer.heard());
        socket.setTcpNoDelay(true);
        write(1);
        show("unless TCP_NODELAY is set", peer.heard());
    }

    static void windows() throws IOException {
        begin("the peer's window");
        peer.window = 150;
        peer.send(ACK, 1, 1, "");
        write(100);
        peer.heard();
        peer.window = 0;
        peer.send(ACK, 1, 101, "");
        write(150);
        show("probes", peer.await(4));
        int probes = 0;
        for (; probes < 40 && "100 ack 1".equals(peer.hear(100_000)); probes++) {
            peer.send(ACK, 1, 101, "");
        }
        show("further probes, while they are answered", probes);
        peer.window = 30;
        peer.send(ACK, 1, 101, "");
        show("it opens a little", peer.heard());
        begin("our window");
        for (int i = 0; i < 21; i++) {
            peer.send(ACK, 1 + 100 * i, 1, "x".repeat(100));
        }
        String acknowledgments = peer.heard();
        show("full", acknowledgments.substring(acknowledgments.lastIndexOf(',') + 2, acknowledgments.length() - 1));
        socket.getInputStream().read();
        peer.send(ACK, 2048, 1, "");
        show("one byte does not open it", peer.heard());
        write(5);
        peer.send(ACK, 2050, 6, "");
        show("an acknowledgment counts after a probe's byte", peer.heard() + peer.await(1));
        show("read", read() + " " + peer.heard());
    }

    static void closing() throws Exception {
        begin("the peer closes first");
        peer.send(FIN | ACK, 1, 1, "bye");
        show("read", read() + ", " + read() + " " + peer.heard());
        write(5);
        socket.close();
        show("we may still write", peer.heard());
        peer.send(ACK, 5, 6, "");
        show("the FIN is sent again", peer.await(1));
        peer.send(ACK, 5, 7, "");
        peer.send(ACK, 5, 7, "");
        show("then it is forgotten", peer.heard());
        begin("we close first");
        socket.shutdownOutput();
        peer.send(ACK, 1, 2, "more");
        show("and may still read", read());
        peer.send(FIN | ACK, 5, 2, "");
        socket.close();
        Thread.sleep(50_000);
        peer.send(FIN | ACK, 5, 2, "");
        show("TIME_WAIT answers a repeat", peer.heard());
        Thread.sleep(61_000);
        peer.send(FIN | ACK, 5, 2, "");
        show("for a minute", peer.heard());
        begin("the peer comes back to TIME_WAIT");
        socket.shutdownOutput();
        peer.send(FIN | ACK, 1, 2, "last");
        peer.send(Packets.SYN, -1000, 0, "");
        show("with a lower number", peer.heard());
        peer.send(RST, 6, 0, "");
        peer.send(ACK, 6, 2, "");
        show("its reset makes way, and loses nothing", peer.heard() + " " + read());
        socket.close();

        begin("closing on unread bytes");
        peer.send(ACK, 1, 1, "unread");
        write(5);
        socket.close();
        show("what was written is delivered", peer.await(2));
        peer.send(ACK, 7, 7, "");
        show("before the reset", peer.heard());
    }

    static void forgeries() throws IOException {
        begin("forgeries");
        peer.send(RST, 100_000, 0, "");
        show("a reset outside the window", peer.heard());
        peer.send(RST, 100, 0, "");
        peer.send(SYN, 100, 0, "");
        peer.send(ACK, 1, 500, "lie");
        peer.send(ACK, 1, -500_000, "lie");
        show("a reset or a SYN inside it, and impossible acknowledgments", peer.heard());
        byte[] damaged = peer.segment(ACK, 1, 1, "lie");
        damaged[41] ^= 1;
        LINK.give(damaged);
        peer.send(ACK, 1, 1, "true");
        peer.send(RST, 5, 0, "");
        show("read", read() + ", " + read());
    }

    static void connecting() throws Exception {
        System.out.println("connecting");
        peer = new Peer(LINK, 0);
        Thread caller = new Thread(TcpRules::call);
        caller.start();
        show("to a silent host", peer.await(7));
        caller.join();
        peer = new Peer(LINK, 0);
        caller = new Thread(TcpRules::call);
        caller.start();
        peer.hear(1000);
        peer.send(SYN | ACK, 0, 77, "");
        show("a wrong answer", peer.heard());
        peer.send(SYN, 0, 0, "");
        show("both ends at once", peer.heard());
        peer.send(SYN | ACK, 0, 1, "");
        caller.join();
    }

    static void call() {
        try {
            socket = new Socket();
            socket.connect(new InetSocketAddress(InetAddress.getByAddress(new byte[] {10, 0, 0, 2}), peer.port));
            show("connected", socket.isConnected());
        } catch (IOException e) {
            show("failed", e);
        }
    }

    static void burst() throws IOException {
        System.out.println("a burst beyond the backlog");
        try (ServerSocket narrow = new ServerSocket(81, 1)) {
            Peer[] clients = new Peer[4];
            for (int i = 0; i < clients.length; i++) {
                clients[i] = new Peer(LINK, 81);
                clients[i].send(SYN, 0, 0, "");
                clients[i].heard();
            }
            for (Peer client : clients) {
                client.send(ACK, 1, 1, "hello");
            }
            peer = new Peer(LINK, 81);
            peer.send(SYN, 0, 0, "");
            show("a latecomer hears", peer.heard());
            for (Peer client : clients) {
                socket = narrow.accept();
                show("one that was answered", read());
                client.send(RST, 6, 0, "");
            }
        }
    }

    static void halfOpen(int count) {
        for (int i = 0; i < count; i++) {
            Peer stranger = new Peer(LINK, 80);
            stranger.send(SYN, 0, 0, "");
            stranger.heard();
        }
    }

    static void flood() throws IOException {
        System.out.println("a flood of SYNs");
        halfOpen(20);
        long before = Ballast.heapInUse();
        peer = new Peer(LINK, 80);
        peer.send(SYN, 0, 0, "");
        peer.heard();
        halfOpen(500);
        show("bytes that it takes", Ballast.heapInUse() - before > 200 ? "many" : "none to speak of");
        peer.send(ACK, 1, 5, "forged");
        peer.send(ACK, 6, 1, "late");
        peer.send(ACK, 1, 1, "first");
        socket = server.accept();
        show("a true client in its midst", read());
        peer.send(RST, 6, 0, "");
    }
}
