package java.net;

import static java.net.StandardSocketOptions.IP_TOS;
import static java.net.StandardSocketOptions.SO_BROADCAST;
import static java.net.StandardSocketOptions.SO_KEEPALIVE;
import static java.net.StandardSocketOptions.SO_LINGER;
import static java.net.StandardSocketOptions.SO_RCVBUF;
import static java.net.StandardSocketOptions.SO_REUSEADDR;
import static java.net.StandardSocketOptions.SO_SNDBUF;
import static java.net.StandardSocketOptions.TCP_NODELAY;

import barebean.internal.net.Endpoint;
import barebean.internal.net.TcpConnection;
import barebean.internal.net.UdpSocket;
import java.util.Set;

/** Gets and sets the StandardSocketOptions of any kind of socket. */
final class Options {
    /** TCP keeps the two bits of explicit congestion notification for itself. */
    static final int TCP_TRAFFIC_CLASS = 0xfc;

    static final int LONGEST_LINGER = 0xffff;

    private Options() {}

    static Set<SocketOption<?>> ofSocket() {
        return Set.of(SO_RCVBUF, SO_REUSEADDR, IP_TOS, SO_SNDBUF, SO_KEEPALIVE, SO_LINGER, TCP_NODELAY);
    }

    static Set<SocketOption<?>> ofServerSocket() {
        return Set.of(SO_RCVBUF, SO_REUSEADDR, IP_TOS);
    }

    static Set<SocketOption<?>> ofDatagramSocket() {
        return Set.of(SO_RCVBUF, SO_REUSEADDR, IP_TOS, SO_SNDBUF, SO_BROADCAST);
    }

    static <T> T get(Endpoint endpoint, Set<SocketOption<?>> supported, SocketOption<T> option) {
        require(supported, option);
        Object value;
        if (option == SO_RCVBUF || option == SO_SNDBUF) {
            value = option == SO_RCVBUF ? endpoint.receiveLimit : endpoint.sendLimit;
        } else if (option == SO_REUSEADDR) {
            value = endpoint.reuseAddress;
        } else if (option == IP_TOS) {
            value = endpoint.trafficClass;
        } else if (option == SO_BROADCAST) {
            value = ((UdpSocket) endpoint).broadcast;
        } else if (option == SO_LINGER) {
            value = ((TcpConnection) endpoint).lingerSeconds;
        } else {
            value = option == TCP_NODELAY ? ((TcpConnection) endpoint).noDelay : ((TcpConnection) endpoint).keepAlive;
        }
        return option.type().cast(value);
    }

    static void set(Endpoint endpoint, Set<SocketOption<?>> supported, SocketOption<?> option, Object value) {
        require(supported, option);
        if (!option.type().isInstance(value)) {
            throw new IllegalArgumentException("Invalid value '" + value + "'");
        }
        if (value instanceof Integer number) {
            set(endpoint, option, number);
        } else if (option == SO_REUSEADDR) {
            endpoint.reuseAddress = (Boolean) value;
        } else if (option == SO_BROADCAST) {
            ((UdpSocket) endpoint).broadcast = (Boolean) value;
        } else if (option == TCP_NODELAY) {
            ((TcpConnection) endpoint).noDelay = (Boolean) value;
        } else {
            ((TcpConnection) endpoint).setKeepAlive((Boolean) value);
        }
    }

    private static void set(Endpoint endpoint, SocketOption<?> option, int value) {
        if (option == SO_LINGER) {
            ((TcpConnection) endpoint).lingerSeconds = Math.max(-1, Math.min(value, LONGEST_LINGER));
        } else if (option == IP_TOS) {
            if (value >>> 8 != 0) {
                throw new IllegalArgumentException("Invalid IP_TOS value");
            }
            endpoint.trafficClass = endpoint instanceof UdpSocket ? value : value & TCP_TRAFFIC_CLASS;
        } else if (value < 0) {
            throw new IllegalArgumentException("Invalid send/receive buffer size");
        } else if (option == SO_RCVBUF) {
            endpoint.setReceiveLimit(value);
        } else {
            endpoint.setSendLimit(value);
        }
    }

    private static void require(Set<SocketOption<?>> supported, SocketOption<?> option) {
        if (!supported.contains(option)) {
            throw new UnsupportedOperationException("'" + option + "' not supported");
        }
    }
}
