package barebean.internal.tls;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import javax.net.ssl.SSLSocketFactory;

/** Makes a connected socket from the subclass's unconnected one. */
abstract class LayeringFactory extends SSLSocketFactory {
    public abstract Socket createSocket() throws IOException;

    public String[] getDefaultCipherSuites() {
        return Suites.names();
    }

    public String[] getSupportedCipherSuites() {
        return Suites.names();
    }

    public Socket createSocket(String host, int port) throws IOException {
        return connect(createSocket(), host, null, port, null);
    }

    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        InetSocketAddress local = new InetSocketAddress(localHost, localPort);
        return connect(createSocket(), host, null, port, local);
    }

    public Socket createSocket(InetAddress host, int port) throws IOException {
        return connect(createSocket(), null, host, port, null);
    }

    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        InetSocketAddress local = new InetSocketAddress(localHost, localPort);
        return connect(createSocket(), null, host, port, local);
    }

    /** The name is looked up only now, so that a refusal to make the socket comes before any traffic. */
    private static Socket connect(Socket socket, String name, InetAddress address, int port, InetSocketAddress local)
            throws IOException {
        try {
            if (local != null) {
                socket.bind(local);
            }
            socket.connect(new InetSocketAddress(address != null ? address : InetAddress.getByName(name), port));
            return socket;
        } catch (IOException | RuntimeException e) {
            socket.close();
            throw e;
        }
    }
}
