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
        if (host == null && address == null) {
            throw new IllegalArgumentException("hostname can't be null");
        }
        this.host = address == null ? host : address.getHostName();
        this.address = address;
        this.port = port;
    }

    public InetSocketAddress(int port) {
        this((InetAddress) null, port);
    }

    public InetSocketAddress(InetAddress address, int port) {
        this(null, address == null ? InetAddress.wildcard() : address, port);
    }

    public InetSocketAddress(String host, int port) {
        this(host, resolve(host), port);
    }

    public static InetSocketAddress createUnresolved(String host, int port) {
        return new InetSocketAddress(host, null, port);
    }

    private static InetAddress resolve(String host) {
        return host == null ? null : host.isEmpty() ? InetAddress.getLoopbackAddress() : InetAddress.find(host);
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
        String text = address.toString();
        int start = text.lastIndexOf('/') + 1;
        boolean isVersion6 = text.indexOf(':', start) >= 0;
        return (isVersion6 ? text.substring(0, start) + "[" + text.substring(start) + "]" : text) + ":" + port;
    }
}
