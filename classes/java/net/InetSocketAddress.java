package java.net;

import barebean.internal.net.Endpoint;
import java.util.Objects;

@SuppressWarnings("serial")
public class InetSocketAddress extends SocketAddress {
    /** One of these two is null. */
    private String host;
    private InetAddress address;

    private final int port;

    /** What the look-up said, if it failed for want of a network or a name server. */
    private String obstacle;

    public InetSocketAddress(int port) {
        this((InetAddress) null, port);
    }

    public InetSocketAddress(InetAddress address, int port) {
        this.port = checked(port);
        this.address = address == null ? InetAddress.wildcard() : address;
    }

    public InetSocketAddress(String host, int port) {
        this(port, host);
        try {
            address = InetAddress.getByName(host);
            this.host = null;
        } catch (UnknownHostException unknown) {
            String message = unknown.getMessage();
            boolean isNamesFault = message.endsWith(" not known") || message.endsWith(" literal");
            obstacle = isNamesFault ? null : message;
        }
    }

    private InetSocketAddress(int port, String host) {
        if (host == null) {
            throw new IllegalArgumentException("hostname can't be null");
        }
        this.host = host;
        this.port = checked(port);
    }

    public static InetSocketAddress createUnresolved(String host, int port) {
        return new InetSocketAddress(port, host);
    }

    private static int checked(int port) {
        if (port >>> 16 != 0) {
            throw new IllegalArgumentException("port out of range:" + port);
        }
        return port;
    }

    static InetSocketAddress of(SocketAddress address) {
        if (!(address instanceof InetSocketAddress known)) {
            throw new IllegalArgumentException("Unsupported address type");
        }
        return known;
    }

    /** What a socket is to bind to. Null is any address, and any free port. */
    static InetSocketAddress local(SocketAddress wanted) throws SocketException {
        InetSocketAddress local = wanted == null ? new InetSocketAddress(0) : of(wanted);
        if (local.address == null) {
            throw new SocketException("Unresolved address");
        }
        return local;
    }

    final void bind(Endpoint endpoint) throws SocketException {
        SocketChecks.listen(port);
        endpoint.bind(address.forStack(), port);
    }

    /** OpenJDK gives only the name. */
    final String whyUnresolved() {
        return obstacle != null ? obstacle : host;
    }

    public final InetAddress getAddress() {
        return address;
    }

    public final String getHostName() {
        return getHostString();
    }

    public final String getHostString() {
        return address == null ? host : address.getHostName();
    }

    public final int getPort() {
        return port;
    }

    public final boolean isUnresolved() {
        return address == null;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof InetSocketAddress that && port == that.port && Objects.equals(address, that.address)
                && (address != null || URL.inLowerCase(host).equals(URL.inLowerCase(that.host)));
    }

    @Override
    public final int hashCode() {
        return (address != null ? address.hashCode() : URL.inLowerCase(host).hashCode()) + port;
    }

    @Override
    public String toString() {
        if (address == null) {
            return host + "/<unresolved>:" + port;
        }
        String digits = address.getHostAddress();
        return (address.name == null ? "" : address.name) + "/"
                + (address instanceof Inet6Address ? "[" + digits + "]" : digits) + ":" + port;
    }
}
