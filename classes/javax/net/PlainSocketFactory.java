package javax.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

final class PlainSocketFactory extends SocketFactory {
    static final SocketFactory INSTANCE = new PlainSocketFactory();

    public Socket createSocket() {
        return new Socket();
    }

    public Socket createSocket(String host, int port) throws IOException {
        return new Socket(host, port);
    }

    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return new Socket(host, port, localHost, localPort);
    }

    public Socket createSocket(InetAddress host, int port) throws IOException {
        return new Socket(host, port);
    }

    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return new Socket(host, port, localHost, localPort);
    }
}
