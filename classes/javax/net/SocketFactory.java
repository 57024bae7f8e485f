package javax.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;

public abstract class SocketFactory {
    protected SocketFactory() {}

    public static SocketFactory getDefault() {
        return PlainSocketFactory.INSTANCE;
    }

    public Socket createSocket() throws IOException {
        throw new SocketException("Unconnected sockets not implemented");
    }

    public abstract Socket createSocket(String host, int port) throws IOException;

    public abstract Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException;

    public abstract Socket createSocket(InetAddress host, int port) throws IOException;

    public abstract Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort)
            throws IOException;
}
