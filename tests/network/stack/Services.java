import barebean.net.Network;
import barebean.net.Sntp;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Callable;

/** Shows all that the board asks of DHCP, DNS and SNTP servers over some virtual hours, with the seconds since each step. */
public class Services {
    static final Lan LAN = new Lan();
    static long start;

    static void log(String line) {
        // Retries come up to a quarter of a second late each, by chance.
        long seconds = (Bench.millis() - start) / 1000;
        System.out.println("  " + (seconds < 100 ? seconds / 3 * 3 : seconds / 50 * 50) + "s " + line);
    }

    static void step(String title, Callable<Object> action) {
        System.out.println(title);
        start = Bench.millis();
        try {
            log("= " + action.call());
        } catch (Exception e) {
            log(e.toString());
        }
    }

    static Object addressAfter(int seconds) throws InterruptedException {
        Thread.sleep(1000L * seconds);
        return Network.address();
    }

    static Object setClock(long ntpSeconds, int stratum) throws Exception {
        LAN.ntpSeconds = ntpSeconds;
        LAN.ntpStratum = stratum;
        Sntp.setClock();
        return System.currentTimeMillis() / 100;
    }

    /** Each new address must end the connection from the last, whichever call finds the heap full. */
    static Object leaseInFamine() throws Exception {
        LAN.log = line -> {};
        try (ServerSocket server = new ServerSocket(80)) {
            for (int spare = 0; spare < 1200; spare += 24) {
                try (Socket client = new Socket(Network.address(), 80); Socket served = server.accept()) {
                    LAN.offer ^= 0x40;
                    LAN.spare = spare;
                    LAN.give(new byte[0]);
                    Thread.sleep(5000);
                    served.setSoTimeout(1);
                    return "read " + served.getInputStream().read() + " from " + client;
                } catch (SocketException dropped) {
                    // A time-out is not one of these.
                }
            }
        }
        LAN.log = Services::log;
        start = Bench.millis();
        return Network.address();
    }

    public static void main(String[] args) throws Exception {
        Network.use(LAN);
        LAN.log = Services::log;
        step("loopback leaves the link alone", () -> {
            try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("localhost"))) {
                new Socket("127.0.0.1", server.getLocalPort()).close();
            }
            return LAN.starts;
        });
        LAN.hasDhcp = false;
        step("no DHCP server", () -> new Socket("10.0.0.2", 80));
        Network.setHostName("kettle-2");
        LAN.hasDhcp = true;
        step("one comes", () -> Network.awaitAddress(0));
        step("renewing, and nothing else", () -> addressAfter(1010));
        LAN.hasDhcp = false;
        LAN.log = line -> {};
        step("the server has gone", () -> addressAfter(800));
        Set<String> asked = new LinkedHashSet<>();
        LAN.log = asked::add;
        step("at last any server will do", () -> addressAfter(140) + " after " + asked);
        step("the lease ends", () -> addressAfter(55));
        LAN.hasDhcp = true;
        Network.awaitAddress(0);
        LAN.log = Services::log;
        LAN.offer = 0x0a00_0009;
        step("the server takes the address back", () -> addressAfter(510));
        LAN.offer = Bench.BOARD;
        LAN.firstNameServer = Lan.SILENT;
        step("a cable is plugged in", () -> {
            LAN.give(new byte[0]);
            return addressAfter(1);
        });
        step("the server has restarted", () -> {
            LAN.hasForgotten = true;
            LAN.give(new byte[0]);
            return addressAfter(1);
        });
        step("another network, whose server does not broadcast", () -> {
            LAN.heedsBroadcastFlag = false;
            LAN.offer = 0x0a00_0008;
            LAN.give(new byte[0]);
            return addressAfter(1);
        });
        step("leases that come while the heap is full", Services::leaseInFamine);
        step("an alias, from the second name server", () -> Arrays.toString(InetAddress.getAllByName("Alias.example.")));
        step("again", () -> InetAddress.getByName("Alias.example."));
        addressAfter(10);
        step("after its time to live", () -> InetAddress.getByName("Alias.example."));
        step("no such name", () -> InetAddress.getByName("absent.example"));
        step("no name at all", () -> InetAddress.getByName("two..dots"));
        step("the time in 2027", () -> setClock(2_208_988_800L + 1_800_000_000L, 2));
        step("the time in 2040", () -> setClock(2_208_988_800L + 2_209_000_000L, 2));
        step("a server that sends us away", () -> setClock(1, 0));
        step("a neighbour who is not there", () -> new Socket("10.0.0.77", 80));
        step("a fixed address ends DHCP", () -> {
            Network.setAddress("10.0.0.5/24", null, null);
            return addressAfter(2000);
        });
        step("a link that takes five seconds to find its cable", () -> {
            LAN.hasCarrier = false;
            LAN.give(Bench.FAILURE);
            Thread.sleep(500);
            try (DatagramSocket socket = new DatagramSocket()) {
                socket.send(new DatagramPacket(new byte[1], 1, InetAddress.getByName("10.0.0.4"), 9));
            }
            Thread.sleep(5000);
            LAN.hasCarrier = true;
            return addressAfter(2);
        });
        step("and has no name server", () -> InetAddress.getByName("alias.example"));
        step("nor a router", () -> {
            try (DatagramSocket socket = new DatagramSocket()) {
                socket.send(new DatagramPacket(new byte[1], 1, InetAddress.getByName("10.0.1.1"), 9));
                return "sent";
            }
        });
        for (String bad : new String[] {"10.0.0.5", "10.0.0.256/24", "10.0.5/24", "127.0.0.1/8", "10.0.0.5/33"}) {
            step("the address " + bad, () -> {
                Network.setAddress(bad, null, null);
                return "taken";
            });
        }
    }
}
