import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;

/** Does random things to a few sockets on loopback, for each seed of a range, and prints all that they answer. */
public class RandomSockets {
    private static final int STEPS = 50;
    private static final int PORTS = 3;
    private static final int PATIENCE_MILLIS = 5;

    private final Random random;

    /** Each seed has ports of its own, since closed connections hold theirs for a while. */
    private final int firstPort;

    private final List<AutoCloseable> opened = new ArrayList<>();
    private final Socket[] sockets = new Socket[3];
    private final InputStream[] inputs = new InputStream[sockets.length];
    private final OutputStream[] outputs = new OutputStream[sockets.length];
    private final DatagramSocket[] mailboxes = new DatagramSocket[2];
    private final DatagramPacket reused = new DatagramPacket(new byte[8], 1, 6);
    private ServerSocket server;

    interface Step {
        void run() throws IOException;
    }

    RandomSockets(int seed) {
        random = new Random(seed * 0x9e3779b97f4a7c15L);
        firstPort = 2000 + PORTS * seed;
    }

    public static void main(String[] args) throws Exception {
        for (int seed = Integer.parseInt(args[0]); seed < Integer.parseInt(args[1]); seed++) {
            System.out.println("seed " + seed);
            new RandomSockets(seed).play(seed % 2 == 0);
        }
    }

    private void play(boolean isTcp) throws Exception {
        if (isTcp) {
            server = keep(new ServerSocket(firstPort));
            server.setSoTimeout(PATIENCE_MILLIS);
            place(0, new Socket("127.0.0.1", firstPort));
            place(1, server.accept());
            place(2, new Socket());
        } else {
            newMailbox(0, new InetSocketAddress(firstPort));
            newMailbox(1, null);
        }
        for (int i = 0; i < STEPS; i++) {
            if (isTcp) {
                tcpStep(random.nextInt(sockets.length));
            } else {
                udpStep(random.nextInt(mailboxes.length));
            }
        }
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    private <T extends AutoCloseable> T keep(T socket) {
        opened.add(socket);
        return socket;
    }

    private void place(int index, Socket socket) throws IOException {
        sockets[index] = keep(socket);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        inputs[index] = socket.isConnected() ? socket.getInputStream() : InputStream.nullInputStream();
        outputs[index] = socket.isConnected() ? socket.getOutputStream() : OutputStream.nullOutputStream();
    }

    private void newMailbox(int index, SocketAddress local) throws IOException {
        mailboxes[index] = keep(new DatagramSocket(local));
        mailboxes[index].setSoTimeout(PATIENCE_MILLIS);
    }

    private InetSocketAddress address() {
        String host = new String[] {"127.0.0.1", "127.0.0.1", "localhost", "127.0.0.2"}[random.nextInt(4)];
        int port = firstPort + Math.max(0, random.nextInt(PORTS + 1) - 1);
        return random.nextInt(20) == 0 ? InetSocketAddress.createUnresolved("a", port) : new InetSocketAddress(host, port);
    }

    private InetSocketAddress localAddress() {
        int kind = random.nextInt(5);
        return kind == 0 ? null : kind == 1 ? new InetSocketAddress(address().getPort()) : address();
    }

    private void tcpStep(int index) {
        Socket socket = sockets[index];
        InetSocketAddress remote = address();
        InetSocketAddress local = localAddress();
        System.out.print(index);
        switch (random.nextInt(24)) {
            case 0 -> act("new", () -> place(index, new Socket()));
            case 1 -> act("bind " + local, () -> socket.bind(local));
            case 2, 3, 4 -> act("connect " + remote, () -> {
                socket.connect(remote, 10_000);
                place(index, socket);
            });
            case 5 -> act("accept", () -> place(index, server.accept()));
            case 6, 7, 8, 9 -> act("write", () -> write(index));
            case 10, 11, 12, 13 -> ask("read", () -> inputs[index].read(new byte[random.nextInt(5)]));
            case 14 -> ask("available", () -> inputs[index].available());
            case 15 -> act("shut input", socket::shutdownInput);
            case 16 -> act("shut output", socket::shutdownOutput);
            case 17 -> act("close", socket::close);
            case 18 -> act("no linger", () -> socket.setSoLinger(true, 0));
            case 19 -> ask("streams", () -> socket.getInputStream() != null && socket.getOutputStream() != null);
            case 20 -> act("no delay", () -> socket.setTcpNoDelay(socket.getTcpNoDelay()));
            case 21 -> ask("server " + local, () -> {
                if (random.nextBoolean()) {
                    server.close();
                }
                server = keep(new ServerSocket());
                server.setSoTimeout(PATIENCE_MILLIS);
                server.bind(local);
                return server;
            });
            default -> ask("is", () -> Arrays.asList(socket, socket.isBound(), socket.isClosed(), socket.isInputShutdown(),
                    socket.isOutputShutdown(), socket.getLocalSocketAddress(), socket.getRemoteSocketAddress()));
        }
    }

    /** Linux tells of a reset only once, so what follows a failed write is not compared. */
    private void write(int index) throws IOException {
        try {
            outputs[index].write(new byte[random.nextInt(4)]);
        } catch (SocketException failure) {
            inputs[index] = InputStream.nullInputStream();
            throw failure.getMessage().equals("Connection reset by peer") ? new SocketException("Broken pipe") : failure;
        }
    }

    private void udpStep(int index) {
        DatagramSocket socket = mailboxes[index];
        InetSocketAddress remote = address();
        InetSocketAddress local = localAddress();
        System.out.print(index);
        switch (random.nextInt(24)) {
            case 0, 1 -> act("new " + local, () -> newMailbox(index, local));
            case 2 -> act("bind " + local, () -> socket.bind(local));
            case 3, 4 -> act("connect " + remote, () -> {
                // OpenJDK forgets that it was bound to the wildcard if it is connected twice in a row.
                socket.disconnect();
                socket.connect(remote);
            });
            case 5, 6 -> act("disconnect", socket::disconnect);
            case 7, 8, 9, 10, 11 -> act("send " + remote, () -> {
                // OpenJDK 17 sends no empty datagram from a connected socket.
                int length = 1 + random.nextInt(8);
                socket.send(new DatagramPacket(new byte[length], length, remote));
            });
            case 12 -> act("send to the peer", () -> socket.send(new DatagramPacket(new byte[1], 1)));
            case 13 -> act("send back", () -> socket.send(reused));
            case 14, 15, 16, 17, 18 -> ask("receive", () -> {
                socket.receive(reused);
                return reused.getLength() + " " + reused.getSocketAddress();
            });
            case 19 -> act("close", random.nextInt(3) == 0 ? socket::close : socket::getSoTimeout);
            default -> ask("is", () -> Arrays.asList(socket.isBound(), socket.isClosed(), socket.isConnected(), socket.getPort(),
                    socket.getLocalAddress(), socket.getLocalPort(), socket.getLocalSocketAddress(),
                    socket.getRemoteSocketAddress()));
        }
    }

    private static void act(String name, Step step) {
        ask(name, () -> {
            step.run();
            return "done";
        });
    }

    /** The test takes the random ports out of what this prints. */
    private static void ask(String name, Callable<Object> question) {
        Object answer;
        try {
            answer = question.call();
        } catch (Exception failure) {
            answer = failure;
        }
        System.out.println(" " + name + ": " + answer);
    }
}
