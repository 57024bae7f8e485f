import static java.net.StandardSocketOptions.IP_TOS;
import static java.net.StandardSocketOptions.SO_BROADCAST;
import static java.net.StandardSocketOptions.SO_KEEPALIVE;
import static java.net.StandardSocketOptions.SO_LINGER;
import static java.net.StandardSocketOptions.SO_RCVBUF;
import static java.net.StandardSocketOptions.SO_REUSEADDR;
import static java.net.StandardSocketOptions.TCP_NODELAY;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.BindException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

// test: loopback
/** Sockets and their addresses. All ports are fixed, so that they can be printed. */
public class Sockets extends NamedChecks {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    static final SocketAddress FOREIGN = new SocketAddress() {};
    static final SocketAddress UNRESOLVED = InetSocketAddress.createUnresolved("nowhere.invalid", 1);

    static int lastPort = 3000;

    interface Step {
        void run() throws Exception;
    }

    static void act(String name, Step step) {
        show(name, () -> {
            step.run();
            return "done";
        });
    }

    static InetSocketAddress at(int port) {
        return new InetSocketAddress(LOOPBACK, port);
    }

    static Socket[] pair() throws IOException {
        try (ServerSocket server = new ServerSocket(++lastPort)) {
            return new Socket[] {new Socket("localhost", lastPort, null, ++lastPort), server.accept()};
        }
    }

    static List<Object> state(Socket socket) {
        return Arrays.asList(socket, socket.isBound(), socket.isConnected(), socket.isClosed(), socket.isInputShutdown(),
                socket.isOutputShutdown(), socket.getInetAddress(), socket.getPort(), socket.getLocalAddress(),
                socket.getLocalPort(), socket.getLocalSocketAddress(), socket.getRemoteSocketAddress());
    }

    static List<Object> state(ServerSocket server) {
        return Arrays.asList(server, server.isBound(), server.isClosed(), server.getInetAddress(), server.getLocalPort(),
                server.getLocalSocketAddress());
    }

    static List<Object> state(DatagramSocket socket) {
        return Arrays.asList(socket.isBound(), socket.isConnected(), socket.isClosed(), socket.getInetAddress(),
                socket.getPort(), socket.getLocalAddress(), socket.getLocalPort(), socket.getLocalSocketAddress(),
                socket.getRemoteSocketAddress());
    }

    static void addresses() {
        for (String text : new String[] {"0.0.0.0", "127.9.9.9", "169.254.0.1", "10.1.1.1", "172.31.0.1", "172.32.0.1",
                     "192.168.0.1", "224.0.0.9", "224.0.1.0", "239.195.0.1", "239.196.0.1", "239.255.0.1", "240.0.0.0", "::",
                     "::1", "::1.2.3.4", "febf::1%2", "fec0::", "ff01::", "ff12::", "ff05::", "ff08::", "ff0e::", "", "LocalHost",
                     "[1::2::3]", "[1.2.3.4]", "[::1", "a:b"}) {
            show(text, () -> {
                InetAddress a = InetAddress.getByName(text);
                return List.of(a, a.getClass(), a.hashCode(), a.equals(InetAddress.getByAddress("x", a.getAddress())),
                        a.isAnyLocalAddress(), a.isLoopbackAddress(), a.isLinkLocalAddress(), a.isSiteLocalAddress(),
                        a.isMulticastAddress(), a.isMCGlobal(), a.isMCNodeLocal(), a.isMCLinkLocal(), a.isMCSiteLocal(),
                        a.isMCOrgLocal(), a instanceof Inet6Address b ? b.getScopeId() + " " + b.isIPv4CompatibleAddress() : "",
                        new InetSocketAddress(a, 1));
            });
        }
        show("scoped", () -> Inet6Address.getByAddress("[h]", new byte[16], 0));
        show("short", () -> Inet6Address.getByAddress("h", new byte[4], 0));
        show("all", () -> InetAddress.getAllByName(null));
        show("canonical", () -> InetAddress.getByName("127.0.0.1").getCanonicalHostName());
        show("local host", () -> InetAddress.getLocalHost().equals(InetAddress.getByName(InetAddress.getLocalHost().getHostName())));
        show("reachable", () -> LOOPBACK.isReachable(60_000));
        show("negative", () -> LOOPBACK.isReachable(-1));
        show("wildcard", () -> new InetSocketAddress(1) + " " + new InetSocketAddress("", 1).getHostString());
        show("no host", () -> new InetSocketAddress((String) null, -1));
        show("no port", () -> new InetSocketAddress("a:b", 65536));
        show("unresolved", () -> new InetSocketAddress("a:b", 1));
        Proxy proxy = new Proxy(Proxy.Type.HTTP, at(1));
        show("proxies", () -> List.of(proxy, Proxy.NO_PROXY, proxy.equals(new Proxy(Proxy.Type.HTTP, at(1)))));
        show("direct", () -> new Proxy(Proxy.Type.DIRECT, at(1)));
    }

    static void interfaces() throws IOException {
        NetworkInterface lo = NetworkInterface.getByInetAddress(LOOPBACK);
        show("loopback", () -> Arrays.asList(lo, lo.getIndex(), lo.isUp(), lo.isLoopback(), lo.isPointToPoint(), lo.isVirtual(),
                lo.supportsMulticast(), lo.getHardwareAddress(), lo.getParent(), lo.getSubInterfaces().hasMoreElements(),
                lo.getInterfaceAddresses(), lo.getInetAddresses().nextElement(), lo.equals(NetworkInterface.getByIndex(1)),
                lo.equals(NetworkInterface.getNetworkInterfaces().nextElement()), lo.equals(NetworkInterface.getByName("lo"))));
        show("none", () -> NetworkInterface.getByName("eth0") + " " + NetworkInterface.getByIndex(99));
        show("negative", () -> NetworkInterface.getByIndex(-1));
    }

    static void badArguments() throws IOException {
        for (SocketAddress address : new SocketAddress[] {FOREIGN, UNRESOLVED}) {
            act("bind", () -> new Socket().bind(address));
            act("connect", () -> new Socket().connect(address));
            act("server", () -> new ServerSocket().bind(address));
            act("packet", () -> new DatagramPacket(new byte[0], 0, address));
        }
        act("datagram socket", () -> new DatagramSocket(UNRESOLVED));
        act("datagram connect", () -> new DatagramSocket(null).connect(UNRESOLVED));
        act("connect", () -> new Socket().connect(null));
        act("connect", () -> new Socket().connect(at(1), -1));
        act("socket", () -> new Socket((InetAddress) null, 1));
        act("socket", () -> new Socket((Proxy) null));
        act("socket", () -> new Socket("a:b", 1));
        act("refused", () -> new Socket((String) null, 1));
        act("port 0", () -> new Socket(LOOPBACK, 0));
        act("server", () -> new ServerSocket(-1));
        act("datagram socket", () -> new DatagramSocket(65536));
        act("datagram connect", () -> new DatagramSocket(null).connect(null, 1));
        act("datagram connect", () -> new DatagramSocket(null).connect(LOOPBACK, -1));
        act("datagram connect", () -> new DatagramSocket(null).connect(LOOPBACK, 0));
        act("datagram connect", () -> new DatagramSocket(null).connect(null));
        act("packet", () -> new DatagramPacket(new byte[2], 1, Integer.MAX_VALUE));
        act("packet", () -> new DatagramPacket(new byte[2], 1, 1).setLength(2));
        act("packet", () -> new DatagramPacket(new byte[2], 2).setData(null));
        act("packet", () -> new DatagramPacket(new byte[2], 2, LOOPBACK, 65536));
        show("packet", () -> new DatagramPacket(new byte[2], 2).getSocketAddress());
    }

    static void options() throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        ServerSocket server = new ServerSocket();
        DatagramSocket mailbox = new DatagramSocket(null);
        // OpenJDK's closed DatagramSocket throws its channel's exceptions from setOption, so that one stays open.
        DatagramSocket open = new DatagramSocket(null);
        for (int round = 0; round < 2; round++) {
            for (int value : round == 0 ? new int[] {-1, 0, 255, 70_000} : new int[] {-1, 1}) {
                show("time-out " + value, () -> Arrays.asList(
                        attempt(() -> { socket.setSoTimeout(value); return socket.getSoTimeout(); }),
                        attempt(() -> { server.setSoTimeout(value); return server.getSoTimeout(); }),
                        attempt(() -> { mailbox.setSoTimeout(value); return mailbox.getSoTimeout(); })));
                show("linger", () -> { socket.setSoLinger(true, value); return socket.getSoLinger(); });
                show("class", () -> { socket.setTrafficClass(value); return socket.getTrafficClass(); });
                show("class", () -> { mailbox.setTrafficClass(value); return mailbox.getTrafficClass(); });
                act("send", () -> socket.setSendBufferSize(value));
                act("send", () -> mailbox.setSendBufferSize(value));
                act("receive", () -> socket.setReceiveBufferSize(value));
                act("receive", () -> server.setReceiveBufferSize(value));
                act("receive", () -> mailbox.setReceiveBufferSize(value));
                for (SocketOption<Integer> option : List.of(SO_LINGER, IP_TOS)) {
                    show(option.name(), () -> socket.setOption(option, value).getOption(option));
                    show(option.name(), () -> open.setOption(option, value).getOption(option));
                }
            }
            for (SocketOption<Boolean> option : List.of(SO_BROADCAST, SO_KEEPALIVE, SO_REUSEADDR, TCP_NODELAY)) {
                show(option.name(), () -> socket.setOption(option, !socket.getOption(option)).getOption(option));
                show(option.name(), () -> server.setOption(option, !server.getOption(option)).getOption(option));
                show(option.name(), () -> open.setOption(option, !open.getOption(option)).getOption(option));
            }
            show("flags", () -> List.of(socket.getKeepAlive(), socket.getTcpNoDelay(), socket.getReuseAddress(),
                    socket.getOOBInline(), server.getReuseAddress(), mailbox.getReuseAddress(), mailbox.getBroadcast()));
            show("size", () -> socket.setOption(SO_RCVBUF, 5000).getReceiveBufferSize());
            show("size", () -> socket.setOption(SO_RCVBUF, -1));
            show("no value", () -> socket.setOption(SO_RCVBUF, null));
            show("no value", () -> open.setOption(SO_RCVBUF, null));
            socket.close();
            server.close();
            mailbox.close();
        }
    }

    static void servers() throws IOException {
        ServerSocket server = new ServerSocket();
        show("unbound", () -> state(server));
        show("accept", server::accept);
        server.bind(at(2000));
        server.setSoTimeout(1);
        show("bound", () -> state(server));
        act("again", () -> server.bind(null));
        show("taken", () -> new ServerSocket(2000));
        show("accept", server::accept);
        server.close();
        show("closed", () -> state(server));
        show("accept", server::accept);

        try (ServerSocket own = new ServerSocket(2000) {
            @Override
            public Socket accept() throws IOException {
                Socket socket = new Socket() {
                    @Override
                    public String toString() {
                        return "mine, from " + getPort();
                    }
                };
                implAccept(socket);
                return socket;
            }
        }; Socket client = new Socket(LOOPBACK, 2000, LOOPBACK, 2001); Socket accepted = own.accept()) {
            show("subclass", () -> client + " " + accepted);
        }
    }

    static void connections() throws IOException {
        Socket fresh = new Socket();
        show("fresh", () -> state(fresh));
        show("input", fresh::getInputStream);
        act("shut", fresh::shutdownOutput);
        fresh.bind(at(2002));
        show("bound", () -> state(fresh));
        act("refused", () -> fresh.connect(at(1)));
        show("failed", () -> state(fresh));
        act("again", () -> fresh.connect(at(1)));
        act("option", fresh::getSoTimeout);
        act("option", fresh::getKeepAlive);

        Socket[] pair = pair();
        Socket client = pair[0];
        Socket accepted = pair[1];
        show("pair", () -> state(client) + " " + state(accepted));
        act("again", () -> client.connect(at(1)));
        InputStream in = accepted.getInputStream();
        OutputStream out = client.getOutputStream();
        accepted.setSoTimeout(1);
        show("silent", in::read);
        accepted.setSoTimeout(0);
        show("nothing", () -> in.read(new byte[0]));
        show("bounds", () -> in.read(new byte[1], 1, 1));
        act("bounds", () -> out.write(new byte[1], -1, 1));
        out.write(new byte[] {1, -2, 3, 4, 5}, 1, 4);
        Thread.currentThread().interrupt();
        show("read", () -> List.of(in.read(), in.available(), in.skip(1), Thread.interrupted()));
        client.shutdownOutput();
        show("rest", () -> Arrays.toString(in.readAllBytes()) + in.read());
        act("write", () -> out.write(1));
        act("again", client::shutdownOutput);
        show("output", client::getOutputStream);
        accepted.getOutputStream().write(new byte[2]);
        InputStream back = client.getInputStream();
        show("half open", back::read);
        client.shutdownInput();
        show("shut", () -> back.read() + " " + back.available() + " " + state(client));
        show("input", client::getInputStream);
        in.close();
        show("closed", () -> state(accepted));
        show("read", in::read);
        show("available", in::available);
        client.close();
        act("write", () -> out.write(1));

        Socket[] deaf = pair();
        deaf[0].getOutputStream().write(new byte[2]);
        deaf[1].getInputStream().read();
        deaf[1].getOutputStream().write(9);
        deaf[1].close();
        show("closed on unread bytes", () -> deaf[0].getInputStream().readAllBytes());
        deaf[0].close();

        Socket[] reset = pair();
        reset[0].setSoLinger(true, 0);
        reset[0].close();
        show("reset", () -> reset[1].getInputStream().read());
        act("write", () -> reset[1].getOutputStream().write(1));
        reset[1].close();
    }

    static void datagrams() throws IOException {
        DatagramSocket first = new DatagramSocket(2010);
        DatagramSocket second = new DatagramSocket(null);
        show("fresh", () -> state(first) + " " + state(second));
        second.bind(at(2011));
        act("again", () -> second.bind(null));
        show("taken", () -> new DatagramSocket(2011));
        DatagramPacket packet = new DatagramPacket(new byte[5], 1, 3);
        act("no address", () -> second.send(packet));
        act("no port", () -> second.send(new DatagramPacket(new byte[0], 0, at(0))));
        for (int length : new int[] {1, 0, 4}) {
            second.send(new DatagramPacket(new byte[] {1, 2, 3, 4, 5}, 1, length, at(2010)));
            first.receive(packet);
            show("received", () -> packet.getLength() + Arrays.toString(packet.getData()) + packet.getSocketAddress());
        }
        first.setSoTimeout(1);
        act("silent", () -> first.receive(packet));
        first.setSoTimeout(0);
        first.connect(LOOPBACK, 2011);
        show("connected", () -> state(first));
        act("elsewhere", () -> first.send(new DatagramPacket(new byte[0], 0, at(1))));
        second.close();
        DatagramPacket blank = new DatagramPacket(new byte[1], 1);
        first.send(blank);
        show("filled in", blank::getSocketAddress);
        act("nobody", () -> first.receive(packet));
        first.disconnect();
        show("disconnected", () -> state(first) + " " + state(second));
        first.connect(at(1));
        first.close();
        show("closed", () -> state(first));
        act("send", () -> first.send(blank));
        act("receive", () -> first.receive(blank));
        act("bind", () -> second.bind(null));
    }

    /** The answer is the same whether or not the thread has begun to wait. */
    static void closeWhileWaiting(AutoCloseable socket, Callable<Object> wait) throws Exception {
        Thread waiter = new Thread(() -> System.out.println(attempt(wait).replace(" is ", " ")));
        waiter.start();
        Thread.sleep(20);
        socket.close();
        waiter.join();
    }

    static void threads() throws Exception {
        ServerSocket server = new ServerSocket(0);
        closeWhileWaiting(server, server::accept);
        DatagramSocket mailbox = new DatagramSocket();
        closeWhileWaiting(mailbox, () -> {
            mailbox.receive(new DatagramPacket(new byte[1], 1));
            return "received";
        });
        Socket[] idle = pair();
        closeWhileWaiting(idle[0], idle[0].getInputStream()::read);
        idle[1].close();

        // Two threads write more than the buffers hold, and their bytes must not mix.
        int size = 3000;
        Socket[] pair = pair();
        pair[0].setSendBufferSize(1);
        for (byte fill = 0; fill < 2; fill++) {
            byte[] bytes = new byte[size];
            Arrays.fill(bytes, fill);
            new Thread(() -> attempt(() -> {
                pair[0].getOutputStream().write(bytes);
                return null;
            })).start();
        }
        byte[] all = pair[1].getInputStream().readNBytes(2 * size);
        int changes = 0;
        for (int i = 1; i < all.length; i++) {
            changes += all[i] != all[i - 1] ? 1 : 0;
        }
        System.out.println("changes " + changes);
    }

    /** A dropped socket gives up its port once it is collected, but one whose stream is in use stays open. */
    static void dropped() throws Exception {
        Socket[] pair = pair();
        InputStream in = pair[0].getInputStream();
        Socket peer = pair[1];
        pair = null;
        new ServerSocket(2020);
        while (true) {
            System.gc();
            try {
                new ServerSocket(2020).close();
                break;
            } catch (BindException notYet) {
                Thread.sleep(10);
            }
        }
        peer.getOutputStream().write(7);
        System.out.println("still open " + in.read());
    }

    public static void main(String[] args) throws Exception {
        addresses();
        interfaces();
        badArguments();
        options();
        servers();
        connections();
        datagrams();
        threads();
        dropped();
    }
}
