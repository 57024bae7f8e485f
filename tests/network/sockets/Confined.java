import barebean.HardwarePermission;
import barebean.net.Link;
import barebean.net.Network;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketPermission;
import java.net.URL;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

/** What OpenJDK cannot judge: a link that leads nowhere, and a name server on the board that prints each question. */
@SuppressWarnings("removal")
public class Confined extends NamedChecks implements Link {
    private static final int QUESTION = 12;

    @Override
    public byte[] start() {
        System.out.println("  the link starts");
        return new byte[] {2, 0, 0, 0, 0, 1};
    }

    @Override
    public int receive(byte[] buffer, int offset, int capacity) {
        while (true) {
            LockSupport.park();
        }
    }

    @Override
    public void send(byte[] buffer, int offset, int length) {}

    /** A name that starts with a digit N is at 127.0.0.N, and so is each of its longer forms. Others are unknown. */
    static Object serveNames(DatagramSocket socket) throws IOException {
        while (true) {
            byte[] bytes = new byte[128];
            DatagramPacket packet = new DatagramPacket(bytes, bytes.length);
            socket.receive(packet);
            int end = packet.getLength();
            String name = new String(bytes, QUESTION + 1, end - QUESTION - 6).replaceAll("\\p{Cntrl}", ".");
            if (!name.endsWith(".flood")) {
                System.out.println("  the name server is asked for " + name);
            }
            boolean isKnown = Character.isDigit(name.charAt(0));
            bytes[2] = (byte) 0x81;
            bytes[3] = (byte) (isKnown ? 0 : 3);
            bytes[7] = (byte) (isKnown ? 1 : 0);
            byte[] answer = {(byte) 0xc0, QUESTION, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, (byte) (name.charAt(0) - '0')};
            System.arraycopy(answer, 0, bytes, end, answer.length);
            packet.setLength(isKnown ? end + answer.length : end);
            socket.send(packet);
        }
    }

    static void with(Permission permission, String name, Callable<Object> act) {
        Permissions granted = new Permissions();
        granted.add(permission);
        AccessControlContext context = new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, granted)});
        System.out.println(name + " " + AccessController.doPrivileged((PrivilegedAction<String>) () -> attempt(act), context));
    }

    static Object reach(Socket socket) throws IOException {
        try (socket) {
            return socket.getInetAddress();
        }
    }

    static Object interfaces() throws IOException {
        StringBuilder text = new StringBuilder();
        for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            text.append(Arrays.asList(each, each.getInterfaceAddresses(), Arrays.toString(each.getHardwareAddress())));
        }
        return text;
    }

    static void withoutTheLink() {
        show("literals", () -> InetAddress.getByName("10.0.0.9") + " " + InetAddress.getByName("localhost"));
        show("URLs", () -> new URL("http://1.test/").equals(new URL("http://1.other/")) + " "
                + (new URL("http://1.test/").hashCode() == new URL("http://1.TEST/").hashCode()));
        show("no reverse", () -> InetAddress.getByName("10.0.0.9").getHostName() + " "
                + InetAddress.getByName("10.0.0.9").getCanonicalHostName());
        show("permissions", () -> new SocketPermission("1.test", "connect").implies(new SocketPermission("127.0.0.1", "connect")));
        show("local host", InetAddress::getLocalHost);
        show("interfaces", Confined::interfaces);
        show("IPv6", () -> new Socket("::1", 1));
        show("IPv6", () -> new DatagramSocket(new InetSocketAddress("::1", 1)));
        show("proxy", () -> new Socket(new Proxy(Proxy.Type.SOCKS, new InetSocketAddress(1))));
    }

    static void names() throws IOException {
        Permission two = new SocketPermission("2.test:80", "connect");
        with(two, "before a look-up", () -> reach(new Socket("127.0.0.2", 80)));
        with(two, "by name", () -> reach(new Socket("2.Test", 80)));
        with(two, "by its address", () -> reach(new Socket("127.0.0.2", 80)));
        with(two, "another port", () -> reach(new Socket("2.test", 81)));
        with(two, "another name", () -> InetAddress.getByName("2.secret.other"));
        with(two, "a longer name", () -> new InetSocketAddress("2.secret.2.test", 80));
        with(two, "a made-up name", () -> reach(new Socket(InetAddress.getByAddress("2.test", new byte[] {127, 0, 0, 3}), 80)));
        with(two, "an echo", () -> InetAddress.getByName("10.0.0.9").isReachable(1));
        with(two, "local host", InetAddress::getLocalHost);
        with(two, "interfaces", Confined::interfaces);
        with(two, "the address", Network::address);
        with(new HardwarePermission("network"), "the address", Network::address);
        with(new SocketPermission("127.0.0.2", "connect"), "a name for an address", () -> InetAddress.getByName("2.test"));

        Permission domain = new SocketPermission("*.test", "connect");
        with(domain, "a wildcard", () -> reach(new Socket("4.a.test", 80)));
        with(domain, "a look-alike", () -> reach(new Socket("4.atest", 80)));
        with(domain, "unknown", () -> reach(new Socket("x.test", 80)));
        InetAddress foreign = InetAddress.getByName("5.other");
        with(domain, "another's answer", () -> reach(new Socket(foreign, 80)));

        InetAddress kept = InetAddress.getByName("2.test");
        for (int i = 0; i < 32; i++) {
            InetAddress.getByName("9" + i + ".flood");
        }
        with(two, "a forgotten address", () -> reach(new Socket("127.0.0.2", 80)));
        with(two, "a kept answer", () -> reach(new Socket(kept, 80)));
    }

    /** A stranger's datagrams are neither seen nor let put off the time-out. */
    static void senders() throws Exception {
        try (DatagramSocket mailbox = new DatagramSocket(90);
                DatagramSocket friend = new DatagramSocket(91, InetAddress.getByName("2.test"));
                DatagramSocket stranger = new DatagramSocket(92)) {
            DatagramPacket secret = new DatagramPacket(new byte[] {6, 6}, 2, InetAddress.getLoopbackAddress(), 90);
            Thread chatter = new Thread(() -> attempt(() -> {
                while (true) {
                    stranger.send(secret);
                    Thread.sleep(20);
                }
            }));
            chatter.start();
            DatagramPacket packet = new DatagramPacket(new byte[2], 2);
            Callable<Object> receive = () -> {
                mailbox.receive(packet);
                return packet.getSocketAddress() + Arrays.toString(packet.getData());
            };
            mailbox.setSoTimeout(100);
            with(new SocketPermission("2.test", "accept"), "a stranger", receive);
            chatter.interrupt();
            chatter.join();
            friend.send(new DatagramPacket(new byte[] {1}, 1, secret.getSocketAddress()));
            with(new SocketPermission("2.test", "accept"), "a friend", receive);
        }
    }

    public static void main(String[] args) throws Exception {
        Network.use(new Confined());
        withoutTheLink();
        Network.setAddress("10.0.0.2/24", null, null);
        show("no name server", () -> new Socket("1.test", 80));
        Network.setAddress("10.0.0.2/24", null, "10.0.0.2");
        show("local host", InetAddress::getLocalHost);
        show("interfaces", Confined::interfaces);
        DatagramSocket names = new DatagramSocket(53);
        Thread nameServer = new Thread(() -> attempt(() -> serveNames(names)));
        nameServer.setDaemon(true);
        nameServer.start();

        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return true;
            }
        });
        System.setSecurityManager(new SecurityManager());
        ServerSocket server = new ServerSocket(80);
        names();
        server.close();
        senders();
    }
}
