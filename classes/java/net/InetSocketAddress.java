package java.net;

import java.util.Objects;

/** An address and a port as a value. There are no sockets. */
@SuppressWarnings("serial")
public class InetSocketAddress extends SocketAddress {
    private final String host;
    private final InetAddress address;
    private final int port;

    private InetSocketAddress(String host, InetAddress address, int port) {
        if (port >>> 16 != 0) {
            throw new IllegalArgumentException("port out of range:" + port);
        }
        this.host = host;
        this.address = address;
        this.port = port;
    }

    public InetSocketAddress(InetAddress address, int port) {
        this(address.getHostName(), address, port);
    }

    public InetSocketAddress(String host, int port) {
        this(host, resolve(host), port);
    }

    public static InetSocketAddress createUnresolved(String host, int port) {
        return new InetSocketAddress(host, null, port);
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            return null;
        }
    }

    public final InetAddress getAddress() {
        return address;
    }

    public final String getHostName() {
        return host;
    }

    public final String getHostString() {
        return host;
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
                && (address != null || host.equalsIgnoreCase(that.host));
    }

    @Override
    public final int hashCode() {
        return (address != null ? address.hashCode() : host.toLowerCase().hashCode()) + port;
    }

    @Override
    public String toString() {
        return (address != null ? address : host + "/<unresolved>") + ":" + port;
    }
}
