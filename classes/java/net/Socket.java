package java.net;

import barebean.internal.net.Sockets;
import barebean.internal.net.Stack;
import barebean.internal.net.TcpConnection;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.Set;

/** There is no SocketImpl, no channel, no proxy and no urgent data. */
public class Socket implements Closeable {
    /** Null until it is needed, so that a subclass that wraps another socket has none. */
    TcpConnection connection;

    int timeout;

    /** Null until it is asked for, if the connection was accepted. */
    private InetAddress peer;

    private InputStream in;
    private OutputStream out;
    private boolean isConnecting;
    private boolean hasFailed;
    private boolean isConnected;
    private boolean isBound;
    private boolean isInputShut;
    private boolean isOutputShut;
    private boolean isClosed;
    private boolean isUrgentInline;

    public Socket() {}

    public Socket(Proxy proxy) {
        if (proxy == null) {
            throw new IllegalArgumentException("Invalid Proxy");
        }
        if (proxy.type() != Proxy.Type.DIRECT) {
            throw new IllegalArgumentException("Barebean cannot connect through a proxy; use Proxy.NO_PROXY");
        }
    }

    public Socket(String host, int port) throws UnknownHostException, IOException {
        open(addressOf(host, port), null);
    }

    public Socket(InetAddress address, int port) throws IOException {
        open(new InetSocketAddress(Objects.requireNonNull(address), port), null);
    }

    public Socket(String host, int port, InetAddress localAddress, int localPort) throws IOException {
        open(addressOf(host, port), new InetSocketAddress(localAddress, localPort));
    }

    public Socket(InetAddress address, int port, InetAddress localAddress, int localPort) throws IOException {
        open(new InetSocketAddress(Objects.requireNonNull(address), port), new InetSocketAddress(localAddress, localPort));
    }

    @Deprecated
    public Socket(String host, int port, boolean stream) throws IOException {
        requireStream(stream);
        open(addressOf(host, port), null);
    }

    @Deprecated
    public Socket(InetAddress address, int port, boolean stream) throws IOException {
        requireStream(stream);
        open(new InetSocketAddress(Objects.requireNonNull(address), port), null);
    }

    private static void requireStream(boolean stream) throws SocketException {
        if (!stream) {
            throw new SocketException("a Socket cannot carry datagrams; use a DatagramSocket");
        }
    }

    private static InetSocketAddress addressOf(String host, int port) {
        return new InetSocketAddress(host == null ? "" : host, port);
    }

    private void open(InetSocketAddress remote, InetSocketAddress local) throws IOException {
        try {
            if (local != null) {
                bind(local);
            }
            connect(remote);
        } catch (Throwable failure) {
            close();
            throw failure;
        }
    }

    /** Takes a connection that a ServerSocket has accepted. */
    final void adopt(TcpConnection accepted) throws SocketException {
        synchronized (Stack.class) {
            if (isClosed || isConnecting || connection != null && connection.localPort != 0) {
                throw new SocketException(isClosed ? "Socket is closed" : "Already bound");
            }
            Sockets.entrust(accepted, this);
            connection = accepted;
            isBound = true;
            isConnected = true;
        }
    }

    private TcpConnection connection() throws SocketException {
        if (connection == null) {
            Sockets.closeAbandoned();
        }
        synchronized (Stack.class) {
            checkUsable();
            if (connection == null) {
                TcpConnection fresh = new TcpConnection();
                Sockets.entrust(fresh, this);
                connection = fresh;
            }
            return connection;
        }
    }

    private void checkOpen() throws SocketException {
        if (isClosed) {
            throw new SocketException("Socket is closed");
        }
    }

    /** A failed connect closes the connection, though isClosed stays false. */
    private void checkUsable() throws SocketException {
        checkOpen();
        if (hasFailed) {
            throw new SocketException("Socket closed");
        }
    }

    private void checkConnected(boolean isShut, String complaint) throws SocketException {
        checkOpen();
        if (!isConnected || isShut) {
            throw new SocketException(isConnected ? complaint : "Socket is not connected");
        }
    }

    public void bind(SocketAddress address) throws IOException {
        checkOpen();
        if (isBound) {
            throw new SocketException("Already bound");
        }
        InetSocketAddress.local(address).bind(connection());
        isBound = true;
    }

    public void connect(SocketAddress address) throws IOException {
        connect(address, 0);
    }

    public void connect(SocketAddress address, int timeout) throws IOException {
        if (address == null || timeout < 0) {
            throw new IllegalArgumentException(
                    address == null ? "connect: The address can't be null" : "connect: timeout can't be negative");
        }
        checkOpen();
        if (isConnected) {
            throw new SocketException("already connected");
        }
        InetSocketAddress remote = InetSocketAddress.of(address);
        SocketChecks.connect(remote);
        if (remote.isUnresolved()) {
            throw new UnknownHostException(remote.whyUnresolved());
        }
        connection();
        synchronized (Stack.class) {
            // Otherwise a second thread would return with a connection to the first one's peer.
            if (isConnecting) {
                throw new SocketException("Connection in progress");
            }
            isConnecting = true;
        }
        try {
            connection.connect(remote.getAddress().forStack(), remote.getPort(), timeout);
            peer = remote.getAddress().isAnyLocalAddress() ? null : remote.getAddress();
            isBound = true;
            isConnected = true;
        } finally {
            if (!isConnected) {
                hasFailed = true;
                Sockets.close(connection);
            }
        }
    }

    public InputStream getInputStream() throws IOException {
        checkConnected(isInputShut, "Socket input is shutdown");
        synchronized (Stack.class) {
            return in = in == null ? new SocketInput(this) : in;
        }
    }

    public OutputStream getOutputStream() throws IOException {
        checkConnected(isOutputShut, "Socket output is shutdown");
        synchronized (Stack.class) {
            return out = out == null ? new SocketOutput(this) : out;
        }
    }

    public void shutdownInput() throws IOException {
        checkConnected(isInputShut, "Socket input is already shutdown");
        connection.shutdownInput();
        isInputShut = true;
    }

    public void shutdownOutput() throws IOException {
        checkConnected(isOutputShut, "Socket output is already shutdown");
        connection.shutdownOutput();
        isOutputShut = true;
    }

    @Override
    public void close() throws IOException {
        synchronized (Stack.class) {
            isClosed = true;
        }
        if (connection != null) {
            Sockets.close(connection);
        }
    }

    public boolean isBound() {
        return isBound;
    }

    public boolean isConnected() {
        return isConnected;
    }

    public boolean isClosed() {
        return isClosed;
    }

    public boolean isInputShutdown() {
        return isInputShut;
    }

    public boolean isOutputShutdown() {
        return isOutputShut;
    }

    public InetAddress getInetAddress() {
        if (isConnected && peer == null) {
            peer = new Inet4Address(null, connection.remoteAddress);
        }
        return isConnected ? peer : null;
    }

    public int getPort() {
        return isConnected ? connection.remotePort : 0;
    }

    public SocketAddress getRemoteSocketAddress() {
        return isConnected() ? new InetSocketAddress(getInetAddress(), getPort()) : null;
    }

    public InetAddress getLocalAddress() {
        if (!isBound || isClosed || hasFailed || connection.localAddress == 0) {
            return InetAddress.wildcard();
        }
        return SocketChecks.visible(new Inet4Address(null, connection.localAddress));
    }

    public int getLocalPort() {
        return isBound ? connection.localPort : -1;
    }

    public SocketAddress getLocalSocketAddress() {
        return isBound() ? new InetSocketAddress(getLocalAddress(), getLocalPort()) : null;
    }

    public void setSoTimeout(int millis) throws SocketException {
        checkOpen();
        if (millis < 0) {
            throw new IllegalArgumentException("timeout can't be negative");
        }
        checkUsable();
        timeout = millis;
    }

    public int getSoTimeout() throws SocketException {
        checkUsable();
        return timeout;
    }

    public void setTcpNoDelay(boolean on) throws SocketException {
        connection().noDelay = on;
    }

    public boolean getTcpNoDelay() throws SocketException {
        return connection().noDelay;
    }

    public void setKeepAlive(boolean on) throws SocketException {
        connection().setKeepAlive(on);
    }

    public boolean getKeepAlive() throws SocketException {
        return connection().keepAlive;
    }

    public void setSoLinger(boolean on, int seconds) throws SocketException {
        checkOpen();
        if (on && seconds < 0) {
            throw new IllegalArgumentException("invalid value for SO_LINGER");
        }
        connection().lingerSeconds = on ? Math.min(seconds, Options.LONGEST_LINGER) : -1;
    }

    public int getSoLinger() throws SocketException {
        return connection().lingerSeconds;
    }

    public void setSendBufferSize(int size) throws SocketException {
        if (size <= 0) {
            throw new IllegalArgumentException("negative send size");
        }
        connection().setSendLimit(size);
    }

    public int getSendBufferSize() throws SocketException {
        return connection().sendLimit;
    }

    public void setReceiveBufferSize(int size) throws SocketException {
        if (size <= 0) {
            throw new IllegalArgumentException("invalid receive size");
        }
        connection().setReceiveLimit(size);
    }

    public int getReceiveBufferSize() throws SocketException {
        return connection().receiveLimit;
    }

    public void setReuseAddress(boolean on) throws SocketException {
        connection().reuseAddress = on;
    }

    public boolean getReuseAddress() throws SocketException {
        return connection().reuseAddress;
    }

    public void setTrafficClass(int trafficClass) throws SocketException {
        if (trafficClass >>> 8 != 0) {
            throw new IllegalArgumentException("tc is not in range 0 -- 255");
        }
        connection().trafficClass = trafficClass & Options.TCP_TRAFFIC_CLASS;
    }

    public int getTrafficClass() throws SocketException {
        return connection().trafficClass;
    }

    /** Urgent bytes are read in line whatever this says. */
    public void setOOBInline(boolean on) throws SocketException {
        checkOpen();
        isUrgentInline = on;
    }

    public boolean getOOBInline() throws SocketException {
        checkOpen();
        return isUrgentInline;
    }

    public void sendUrgentData(int data) throws IOException {
        throw new SocketException("Urgent data not supported");
    }

    public void setPerformancePreferences(int connectionTime, int latency, int bandwidth) {}

    public <T> Socket setOption(SocketOption<T> option, T value) throws IOException {
        Objects.requireNonNull(option);
        Options.set(connection(), Options.ofSocket(), option, value);
        return this;
    }

    public <T> T getOption(SocketOption<T> option) throws IOException {
        Objects.requireNonNull(option);
        return Options.get(connection(), Options.ofSocket(), option);
    }

    public Set<SocketOption<?>> supportedOptions() {
        return Options.ofSocket();
    }

    @Override
    public String toString() {
        return isConnected() ? "Socket[addr=" + getInetAddress() + ",port=" + getPort() + ",localport=" + getLocalPort() + "]"
                             : "Socket[unconnected]";
    }
}
