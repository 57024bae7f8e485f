package barebean.net;

import barebean.internal.Guard;
import barebean.internal.net.EthernetAddress;
import barebean.internal.net.Ip;
import barebean.internal.net.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Objects;

/**
 * The board's place in the network. Most programs need none of this: the first socket brings up the board's own link,
 * and DHCP gives the address.
 *
 * <pre>{@code
 * Network.setAddress("192.168.1.50/24", "192.168.1.1", "192.168.1.1");
 * System.out.println("http://" + Network.awaitAddress(0).getHostAddress());
 * }</pre>
 *
 * <p>All methods need the {@link barebean.HardwarePermission} {@code network}.
 */
public final class Network {
    private static final int LONGEST_HOST_NAME = 63;

    private Network() {
    }

    /**
     * Chooses a link in place of the board's own.
     *
     * @param link the link, which the network will start
     * @throws IllegalStateException if a socket has brought a link up already
     */
    public static void use(Link link) {
        Guard.check("network", "");
        if (!Wire.use(Objects.requireNonNull(link))) {
            throw new IllegalStateException("a link is in use; call Network.use before the first socket");
        }
    }

    /**
     * Gives the board's own link, or a {@link W5500}, an Ethernet address in place of the hardware's or the one that it
     * would make up. It counts from when the link next starts, so call this before the first socket.
     *
     * @param address six bytes, which no other device in the network may have
     * @throws IllegalArgumentException if they are all 0, or the first is odd, as in a group's address
     */
    public static void setEthernetAddress(byte[] address) {
        Guard.check("network", "");
        EthernetAddress.give(address);
    }

    /**
     * Gives the board a fixed address, in place of DHCP's. Connections from an earlier address end.
     *
     * @param address the address and the length of its network's prefix, such as {@code 192.168.1.50/24}
     * @param router the address of the way to other networks, or null for none
     * @param nameServer the address of a DNS server, or null for none
     * @throws IllegalArgumentException if one is not written so, or is no address for a host
     */
    public static void setAddress(String address, String router, String nameServer) {
        Guard.check("network", "");
        int slash = address.indexOf('/');
        int prefix = slash < 0 ? -1 : number(address, slash + 1, address.length());
        if (prefix < 1 || prefix > 32) {
            throw new IllegalArgumentException("an address needs its network's prefix, as in 192.168.1.50/24: " + address);
        }
        Ip.fix(host(address.substring(0, slash)), -1 << 32 - prefix, host(router), host(nameServer));
    }

    /**
     * Sets the name that DHCP tells its server from now on, which many routers then serve by DNS. Without this, it
     * tells none.
     *
     * @param name up to 63 ASCII letters, digits and hyphens
     * @throws IllegalArgumentException if it is anything else
     */
    public static void setHostName(String name) {
        Guard.check("network", "");
        boolean isValid = !name.isEmpty() && name.length() <= LONGEST_HOST_NAME;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            isValid &= c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '-';
        }
        if (!isValid) {
            throw new IllegalArgumentException("a host's name has 1 to 63 ASCII letters, digits and hyphens: " + name);
        }
        Ip.setHostName(name);
    }

    /** {@return the board's address, or null while it has none; this does not bring the link up} */
    public static InetAddress address() {
        Guard.check("network", "");
        return toInetAddress(Ip.address());
    }

    /**
     * Brings the link up, and waits until the board has an address.
     *
     * @param timeoutMillis how long to wait, or 0 for ever
     * @return the address
     * @throws IOException if the time passes, as a {@link SocketTimeoutException} that says what is missing
     */
    public static InetAddress awaitAddress(int timeoutMillis) throws IOException {
        Guard.check("network", "");
        if (timeoutMillis < 0) {
            throw new IllegalArgumentException("timeout can't be negative");
        }
        String obstacle = Ip.awaitAddress(timeoutMillis);
        if (obstacle != null) {
            throw new SocketTimeoutException(obstacle);
        }
        return toInetAddress(Ip.address());
    }

    /** Null for 0. */
    static InetAddress toInetAddress(int address) {
        try {
            return address == 0 ? null : InetAddress.getByAddress(
                    new byte[] {(byte) (address >> 24), (byte) (address >> 16), (byte) (address >> 8), (byte) address});
        } catch (UnknownHostException wrongLength) {
            throw new AssertionError();
        }
    }

    /** 0 for null. */
    private static int host(String text) {
        if (text == null) {
            return 0;
        }
        int address = 0;
        for (int part = 0, start = 0; part < 4; part++) {
            int end = part == 3 ? text.length() : text.indexOf('.', start);
            int value = number(text, start, end);
            if (value < 0 || value > 255) {
                address = 0;
                break;
            }
            address = address << 8 | value;
            start = end + 1;
        }
        if (!Ip.isHost(address)) {
            throw new IllegalArgumentException("not a host's IPv4 address, such as 192.168.1.1: " + text);
        }
        return address;
    }

    /** -1 unless the part is one to three digits. */
    private static int number(String text, int start, int end) {
        int value = end <= start || end - start > 3 ? -1 : 0;
        for (int i = start; i < end && value >= 0; i++) {
            int digit = text.charAt(i) - '0';
            value = digit < 0 || digit > 9 ? -1 : 10 * value + digit;
        }
        return value;
    }
}
