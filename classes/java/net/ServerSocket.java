package java.net;

import barebean.internal.net.Sockets;
import barebean.internal.net.TcpConnection;
import barebean.internal.net.TcpListener;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ref.Reference;
import java.util.Objects;
import java.util.Set;

/** There is no SocketImpl and no channel. */
public class ServerSocket implements Closeable {
    private static final int DEFAULT_BACKLOG = 50;

    private final TcpListener listener = new TcpListener();

    /** Null until it is bound. */
    private InetAddress address;

    private int timeout;
    private boolean isClosed;

    public ServerSocket() throws IOException {
        listener.reuseAddress = true;
        Sockets.closeAbandoned();
        Sockets.entrust(listener, this);
    }

    public ServerSocket(int port) throws IOException {
        this(port, DEFAULT_BACKLOG, null);
    }

    public ServerSocket(int port, int backlog) throws IOException {
        this(port, backlog, null);
    }

    public ServerSocket(int port, int backlog, InetAddress address) throws IOException {
        this();
        if (port >>> 16 != 0) {
            throw new IllegalArgumentException("Port value out of range: " + port);
        }
        bind(new InetSocketAddress(address, port), backlog);
    }

    private TcpListener listener() throws SocketException {
        if (isClosed) {
            throw new SocketException("Socket is closed");
        }
        return listener;
    }

    public void bind(SocketAddress local) throws IOException {
        bind(local, DEFAULT_BACKLOG);
    }

    public void bind(SocketAddress local, int backlog) throws IOException {
        listener();
        if (address != null) {
            throw new SocketException("Already bound");
        }
        InetSocketAddress wanted = InetSocketAddress.local(local);
        wanted.bind(listener);
        listener.listen(backlog < 1 ? DEFAULT_BACKLOG : backlog);
        address = wanted.getAddress();
    }

    public Socket accept() throws IOException {
        listener();
        if (address == null) {
            throw new SocketException("Socket is not bound yet");
        }
        Socket socket = new Socket();
        implAccept(socket);
        return socket;
    }

    protected final void implAccept(Socket socket) throws IOException {
        Sockets.closeAbandoned();
        TcpConnection connection = listener.accept(timeout);
        Reference.reachabilityFence(this);
        try {
            SocketChecks.accept(connection.remoteAddress, connection.remotePort);
            socket.adopt(connection);
        } catch (Throwable failure) {
            connection.close();
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        isClosed = true;
        Sockets.close(listener);
    }

    public boolean isBound() {
        return address != null;
    }

    public boolean isClosed() {
        return isClosed;
    }

    public InetAddress getInetAddress() {
        return address == null ? null : SocketChecks.visible(address);
    }

    public int getLocalPort() {
        return address == null ? -1 : listener.localPort;
    }

    public SocketAddress getLocalSocketAddress() {
        return isBound() ? new InetSocketAddress(getInetAddress(), getLocalPort()) : null;
    }

    public void setSoTimeout(int millis) throws SocketException {
        listener();
        if (millis < 0) {
            throw new IllegalArgumentException("timeout < 0");
        }
        timeout = millis;
    }

    public int getSoTimeout() throws IOException {
        listener();
        return timeout;
    }

    public void setReuseAddress(boolean on) throws SocketException {
        listener().reuseAddress = on;
    }

    public boolean getReuseAddress() throws SocketException {
        return listener().reuseAddress;
    }

    public void setReceiveBufferSize(int size) throws SocketException {
        if (size <= 0) {
            throw new IllegalArgumentException("negative receive size");
        }
        listener().setReceiveLimit(size);
    }

    public int getReceiveBufferSize() throws SocketException {
        return listener().receiveLimit;
    }

    public void setPerformancePreferences(int connectionTime, int latency, int bandwidth) {}

    public <T> ServerSocket setOption(SocketOption<T> option, T value) throws IOException {
        Objects.requireNonNull(option);
        Options.set(listener(), Options.ofServerSocket(), option, value);
        return this;
    }

    public <T> T getOption(SocketOption<T> option) throws IOException {
        Objects.requireNonNull(option);
        return Options.get(listener(), Options.ofServerSocket(), option);
    }

    public Set<SocketOption<?>> supportedOptions() {
        return Options.ofServerSocket();
    }

    @Override
    public String toString() {
        return isBound() ? "ServerSocket[addr=" + getInetAddress() + ",localport=" + getLocalPort() + "]"
                         : "ServerSocket[unbound]";
    }
}
