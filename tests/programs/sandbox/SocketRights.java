import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketPermission;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.util.Random;
import java.util.concurrent.Callable;

// test: loopback
// test: skip stress
/** What SocketPermission implies, and which ones sockets ask for. */
@SuppressWarnings("removal")
public class SocketRights extends NamedChecks {
    static final String[] HOSTS = {"*", "127.0.0.1", "localhost", "127.0.0.2", "[::2]", "[0::2]"};
    static final String[] PORTS = {"", ":*", ":0", ":80", ":-80", ":80-", ":70-90", ":0-40000", ":40000", ":80-40000"};
    static final String[] ACTIONS = {"connect", "accept", "listen", "resolve", "connect,accept"};
    static final Random RANDOM = new Random(14);

    static Permissions granted;
    static String lastQuestion;

    static class Recording extends SecurityManager {
        @Override
        public void checkPermission(Permission permission) {
            if (permission instanceof SocketPermission) {
                String question = permission.getName() + " " + permission.getActions();
                // OpenJDK asks twice before it connects.
                if (!question.equals(lastQuestion)) {
                    System.out.println("  asked for " + question);
                }
                lastQuestion = question;
                if (!granted.implies(permission)) {
                    throw new SecurityException("refused");
                }
            }
        }
    }

    static String any(String[] choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }

    static SocketPermission permission(int hosts) {
        return new SocketPermission(HOSTS[RANDOM.nextInt(hosts)] + any(PORTS), any(ACTIONS));
    }

    static void syntax() {
        for (String host : new String[] {"", ":80", "a:", "a:-", "a:1-2-3", "a:9-8", "a:x", "a:99999", "*a", "a.*", "*.*", "[::1",
                     "::1", "1:2:3:4:5:6:7:8", "1:2:3:4:5:6:7:8:80"}) {
            show(host, () -> new SocketPermission(host, "accept"));
        }
        for (String actions : new String[] {null, "", " Accept , LISTEN,connect", "connect,", "read", "connect accept"}) {
            show(actions, () -> new SocketPermission("a", actions));
        }
    }

    static void implication() {
        String[] names = {"*", "*.invalid", "*.a.invalid", "a.invalid", "A.Invalid", "b.a.invalid", "ba.invalid"};
        for (String name : names) {
            StringBuilder line = new StringBuilder(name).append(' ');
            for (String other : names) {
                line.append(new SocketPermission(name, "connect").implies(new SocketPermission(other, "resolve")) ? 'y' : '-');
            }
            System.out.println(line);
        }
        for (String ports : PORTS) {
            StringBuilder line = new StringBuilder(ports).append(' ');
            for (String other : PORTS) {
                line.append(new SocketPermission("*" + ports, "listen").implies(new SocketPermission("*" + other, "listen")) ? 'y' : '-');
            }
            System.out.println(line);
        }
        for (int i = 0; i < 150; i++) {
            SocketPermission first = permission(HOSTS.length);
            SocketPermission wanted = permission(HOSTS.length);
            Permissions both = new Permissions();
            both.add(first);
            both.add(permission(2));
            System.out.println(first + " " + wanted + first.implies(wanted) + both.implies(wanted) + first.equals(wanted));
        }
        for (String actions : ACTIONS) {
            show("by default", () -> Policy.getPolicy().implies(SocketRights.class.getProtectionDomain(),
                    new SocketPermission("localhost:0", actions)));
        }
    }

    static void with(String host, String actions, String name, Callable<Object> act) {
        lastQuestion = null;
        granted = new Permissions();
        granted.add(new SocketPermission(host, actions));
        show(name, act);
    }

    static void checks() throws Exception {
        InetAddress one = InetAddress.getByName("127.0.0.1");
        InetAddress two = InetAddress.getByName("127.0.0.2");
        ServerSocket server = new ServerSocket(2000, 5, two);
        Socket unwanted = new Socket(two, 2000, one, 2001);
        Socket wanted = new Socket(two, 2000, two, 2002);
        DatagramSocket mailbox = new DatagramSocket(2003, two);
        DatagramSocket stranger = new DatagramSocket(2004, one);
        DatagramSocket friend = new DatagramSocket(2005, one);
        DatagramPacket packet = new DatagramPacket(new byte[1], 1, two, 2003);
        stranger.send(packet);
        friend.send(packet);
        System.setSecurityManager(new Recording());

        for (String host : new String[] {"127.0.0.3", "*"}) {
            with(host, "resolve", "literal", () -> InetAddress.getByName("127.0.0.2") + " " + InetAddress.getByName(null));
            with(host, "resolve", "name", () -> new InetSocketAddress("localhost", 1));
            with(host, "resolve", "local", () -> wanted.getLocalAddress() + " " + server.getInetAddress() + " "
                    + mailbox.getLocalSocketAddress());
            with(host, "listen", "server", () -> new ServerSocket(2010));
            with(host, "listen", "mailbox", () -> new DatagramSocket(0).isBound());
            with(host, "listen", "bound", () -> new Socket(two, 2000, one, 2011));
            with(host, "connect", "unresolved", () -> {
                new Socket().connect(InetSocketAddress.createUnresolved("localhost", 1));
                return null;
            });
        }
        with("localhost", "connect", "made-up name", () -> new Socket(InetAddress.getByAddress("localhost", two.getAddress()), 2000));
        with("127.0.0.2:2000", "connect", "connect", () -> new Socket(two, 2000).isConnected());
        with("127.0.0.2", "accept", "unwanted", () -> server.accept().getPort());
        show("is closed", () -> unwanted.getInputStream().read());
        with("127.0.0.2", "accept", "wanted", () -> server.accept().getPort());
        with("localhost:2005", "accept", "receive", () -> {
            mailbox.receive(packet);
            return packet.getSocketAddress();
        });
        Callable<Object> send = () -> {
            mailbox.send(packet);
            return "sent";
        };
        Callable<Object> connect = () -> {
            mailbox.connect(one, 2005);
            return "connected";
        };
        with("localhost:2005", "accept", "send", send);
        with("localhost:2005", "connect", "send", send);
        with("localhost:2005", "connect", "connect", connect);
        with("localhost:2005", "connect,accept", "connect", connect);
        with("127.0.0.3", "resolve", "send to the peer", send);
        with("*", "connect", "answer", () -> {
            friend.send(new DatagramPacket(new byte[0], 0, two, 2003));
            return "sent";
        });
        with("127.0.0.3", "resolve", "receive from the peer", () -> {
            mailbox.receive(packet);
            return packet.getLength();
        });
        stranger.close();
    }

    public static void main(String[] args) throws Exception {
        syntax();
        implication();
        checks();
    }
}
