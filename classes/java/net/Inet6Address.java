package java.net;

/** A value only: the network is IPv4. A scope is a number, never an interface. */
@SuppressWarnings("serial")
public final class Inet6Address extends InetAddress {
    /** The scopes of multicast addresses. */
    static final int NODE = 1;
    static final int LINK = 2;
    static final int SITE = 5;
    static final int ORGANIZATION = 8;
    static final int GLOBAL = 14;

    private final byte[] address;

    /** Negative if it has none. */
    private final int scope;

    Inet6Address(String name, byte[] address, int scope) {
        super(name, word(address, 0));
        this.address = address;
        this.scope = scope;
    }

    public static Inet6Address getByAddress(String name, byte[] address, int scope) throws UnknownHostException {
        if (address == null || address.length != 16) {
            throw new UnknownHostException("addr is of illegal length");
        }
        return new Inet6Address(withoutBrackets(name), address.clone(), scope);
    }

    @Override
    int forStack() throws SocketException {
        throw new SocketException("Protocol family unavailable: Barebean has no IPv6, so use an IPv4 address");
    }

    public int getScopeId() {
        return Math.max(scope, 0);
    }

    @Override
    public byte[] getAddress() {
        return address.clone();
    }

    @Override
    public String getHostAddress() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < address.length; i += 2) {
            text.append(i == 0 ? "" : ":").append(Integer.toHexString((address[i] & 0xff) << 8 | address[i + 1] & 0xff));
        }
        return (scope < 0 ? text : text.append('%').append(scope)).toString();
    }

    public boolean isIPv4CompatibleAddress() {
        return (head | word(address, 1) | word(address, 2)) == 0;
    }

    @Override
    public boolean isAnyLocalAddress() {
        return isIPv4CompatibleAddress() && word(address, 3) == 0;
    }

    @Override
    public boolean isLoopbackAddress() {
        return isIPv4CompatibleAddress() && word(address, 3) == 1;
    }

    @Override
    public boolean isLinkLocalAddress() {
        return head >>> 22 == 0xfe80 >> 6;
    }

    @Override
    public boolean isSiteLocalAddress() {
        return head >>> 22 == 0xfec0 >> 6;
    }

    @Override
    public boolean isMulticastAddress() {
        return head >>> 24 == 0xff;
    }

    @Override
    int multicastScope() {
        return isMulticastAddress() ? address[1] & 0xf : 0;
    }

    @Override
    public boolean equals(Object other) {
        boolean isSame = other instanceof Inet6Address;
        for (int i = 0; i < address.length && isSame; i++) {
            isSame = address[i] == ((Inet6Address) other).address[i];
        }
        return isSame;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < address.length; i++) {
            // As on OpenJDK, the bytes count with their signs.
            hash += address[i] << 8 * (3 - i % 4);
        }
        return hash;
    }
}
