package java.net;

import barebean.internal.net.Ip;
import barebean.internal.net.Ping;
import java.io.IOException;
import java.io.Serializable;

/** No address is ever looked up in reverse. The methods here serve IPv4, and Inet6Address overrides them. */
@SuppressWarnings("serial")
public class InetAddress implements Serializable {
    static final int LOOPBACK = 0x7f00_0001;

    private static final int ECHO_PORT = 7;

    /** Null if it has none. */
    final String name;

    /** The first four bytes. */
    final int head;

    InetAddress(String name, int head) {
        this.name = name;
        this.head = head;
    }

    static InetAddress wildcard() {
        return new Inet4Address("0.0.0.0", 0);
    }

    public static InetAddress getLoopbackAddress() {
        return new Inet4Address("localhost", LOOPBACK);
    }

    /** Has the loopback address while the board has no other. It does not bring the link up. */
    public static InetAddress getLocalHost() throws UnknownHostException {
        String name = Ip.hostName();
        int address = Ip.address();
        return SocketChecks.mayResolve(name) ? Resolver.vouch(name, address == 0 ? LOOPBACK : address)
                                             : getLoopbackAddress();
    }

    public static InetAddress getByAddress(byte[] address) throws UnknownHostException {
        return getByAddress(null, address);
    }

    public static InetAddress getByAddress(String name, byte[] address) throws UnknownHostException {
        if (address == null || address.length != 4 && address.length != 16) {
            throw new UnknownHostException("addr is of illegal length");
        }
        return of(withoutBrackets(name), address.clone(), -1);
    }

    public static InetAddress getByName(String name) throws UnknownHostException {
        return getAllByName(name)[0];
    }

    public static InetAddress[] getAllByName(String name) throws UnknownHostException {
        InetAddress literal = name == null || name.isEmpty() ? getLoopbackAddress() : literal(name);
        return literal != null ? new InetAddress[] {literal} : Resolver.resolve(name);
    }

    /** Null if only a name server could know it. This checks no permission, and links none of the stack. */
    static InetAddress find(String name) {
        return isLocalhost(name) ? new Inet4Address(name, LOOPBACK) : literal(name);
    }

    static boolean isLocalhost(String name) {
        return URL.inLowerCase(name).equals("localhost");
    }

    private static InetAddress literal(String text) {
        byte[] address = text.length() > "255.255.255.255".length() ? null : AddressText.version4(text, true);
        if (address != null) {
            return of(null, address, -1);
        }
        String plain = withoutBrackets(text);
        int sign = plain.indexOf('%');
        address = AddressText.version6(sign < 0 ? plain : plain.substring(0, sign));
        int scope = sign < 0 ? -1 : AddressText.number(plain.substring(sign + 1));
        return address == null || sign >= 0 && scope < 0 ? null : of(null, address, scope);
    }

    /** An IPv6 address of the form ::ffff:a.b.c.d stands for the IPv4 address in it. With a scope, that gives null. */
    private static InetAddress of(String name, byte[] address, int scope) {
        if (address.length == 16 && ((word(address, 0) | word(address, 1)) != 0 || word(address, 2) != 0xffff)) {
            return new Inet6Address(name, address, scope);
        }
        return scope >= 0 ? null : new Inet4Address(name, word(address, address.length / 4 - 1));
    }

    static int word(byte[] bytes, int index) {
        int word = 0;
        for (int i = 0; i < 4; i++) {
            word = word << 8 | bytes[4 * index + i] & 0xff;
        }
        return word;
    }

    static String withoutBrackets(String name) {
        return name != null && name.startsWith("[") && name.endsWith("]") ? name.substring(1, name.length() - 1) : name;
    }

    /** As the stack takes it. */
    int forStack() throws SocketException {
        return head;
    }

    public byte[] getAddress() {
        return new byte[] {(byte) (head >> 24), (byte) (head >> 16), (byte) (head >> 8), (byte) head};
    }

    public String getHostAddress() {
        return (head >>> 24) + "." + (head >> 16 & 0xff) + "." + (head >> 8 & 0xff) + "." + (head & 0xff);
    }

    public String getHostName() {
        return name != null ? name : getHostAddress();
    }

    public String getCanonicalHostName() {
        String text = getHostAddress();
        return this instanceof Inet4Address && head == LOOPBACK && SocketChecks.mayResolve("localhost") ? "localhost" : text;
    }

    /** Sends ICMP echoes. With a security manager, it needs the permission to connect to port 7. */
    public boolean isReachable(int timeout) throws IOException {
        if (timeout < 0) {
            throw new IllegalArgumentException("timeout can't be negative");
        }
        SocketChecks.connect(this, ECHO_PORT);
        return Ping.reaches(forStack(), timeout);
    }

    public boolean isAnyLocalAddress() {
        return head == 0;
    }

    public boolean isLoopbackAddress() {
        return head >>> 24 == 127;
    }

    public boolean isLinkLocalAddress() {
        return head >>> 16 == 0xa9fe;
    }

    public boolean isSiteLocalAddress() {
        return head >>> 24 == 10 || head >>> 20 == 0xac1 || head >>> 16 == 0xc0a8;
    }

    public boolean isMulticastAddress() {
        return head >>> 28 == 0xe;
    }

    public boolean isMCGlobal() {
        return multicastScope() == Inet6Address.GLOBAL;
    }

    public boolean isMCNodeLocal() {
        return multicastScope() == Inet6Address.NODE;
    }

    public boolean isMCLinkLocal() {
        return multicastScope() == Inet6Address.LINK;
    }

    public boolean isMCSiteLocal() {
        return multicastScope() == Inet6Address.SITE;
    }

    public boolean isMCOrgLocal() {
        return multicastScope() == Inet6Address.ORGANIZATION;
    }

    /** As IPv6 numbers them, after RFC 2365, or 0. */
    int multicastScope() {
        if (head >>> 24 == 239) {
            return head >>> 16 == 0xefff ? Inet6Address.SITE : head >>> 18 == 0xefc0 >> 2 ? Inet6Address.ORGANIZATION : 0;
        }
        return head >>> 8 == 0xe00000 ? Inet6Address.LINK : isMulticastAddress() ? Inet6Address.GLOBAL : 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Inet4Address that && head == that.head;
    }

    @Override
    public int hashCode() {
        return head;
    }

    @Override
    public String toString() {
        return (name == null ? "" : name) + "/" + getHostAddress();
    }
}
