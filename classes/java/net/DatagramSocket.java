package java.net;

import barebean.internal.net.Datagram;
import barebean.internal.net.Sockets;
import barebean.internal.net.UdpSocket;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.util.Objects;
import java.util.Set;

/** There is no DatagramSocketImpl, no channel and no multicast. */
public class DatagramSocket implements Closeable {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final UdpSocket socket = new UdpSocket();

    /** Null unless it is connected. It changes under the lock of this object. */
    private InetSocketAddress peer;

    private int timeout;
    private boolean isClosed;

    public DatagramSocket() throws SocketException {
        this(0);
    }

    public DatagramSocket(int port) throws SocketException {
        this(port, null);
    }

    public DatagramSocket(int port, InetAddress address) throws SocketException {
        this(new InetSocketAddress(address, port));
    }

    public DatagramSocket(SocketAddress local) throws SocketException {
        Sockets.closeAbandoned();
        Sockets.entrust(socket, this);
        if (local != null) {
            bindTo(local);
        }
    }

    private UdpSocket socket() throws SocketException {
        if (isClosed) {
            throw new SocketException("Socket is closed");
        }
        return socket;
    }

    public void bind(SocketAddress local) throws SocketException {
        bindTo(local);
    }

    private void bindTo(SocketAddress local) throws SocketException {
        if (socket().localPort != 0) {
            throw new SocketException("Already bound");
        }
        InetSocketAddress.local(local).bind(socket);
        Reference.reachabilityFence(this);
    }

    private void bindIfNeeded() throws SocketException {
        if (isClosed) {
            throw new SocketException("Socket closed");
        }
        if (socket.localPort == 0) {
            synchronized (this) {
                if (socket.localPort == 0) {
                    bindTo(null);
                }
            }
        }
    }

    public void connect(InetAddress address, int port) {
        if (address == null) {
            throw new IllegalArgumentException("Address can't be null");
        }
        try {
            connectTo(new InetSocketAddress(address, port));
        } catch (SocketException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void connect(SocketAddress remote) throws SocketException {
        if (remote == null) {
            throw new IllegalArgumentException("Address can't be null");
        }
        connectTo(InetSocketAddress.of(remote));
    }

    private synchronized void connectTo(InetSocketAddress remote) throws SocketException {
        if (remote.isUnresolved()) {
            throw new SocketException("Unresolved address");
        }
        SocketChecks.connect(remote);
        int address = remote.getAddress().forStack();
        SocketChecks.accept(address, remote.getPort());
        if (!isClosed) {
            if (remote.getPort() == 0) {
                throw new SocketException("Can't connect to port 0");
            }
            bindIfNeeded();
            disconnectFromPeer();
            socket.connect(address, remote.getPort());
            peer = remote;
        }
    }

    public synchronized void disconnect() {
        if (!isClosed) {
            disconnectFromPeer();
        }
    }

    private void disconnectFromPeer() {
        peer = null;
        socket.disconnect();
    }

    public void send(DatagramPacket packet) throws IOException {
        InetSocketAddress connected = peer;
        // The lock keeps the packet as it was checked.
        synchronized (packet) {
            if (packet.getAddress() == null) {
                if (connected == null) {
                    throw new IllegalArgumentException("Address not set");
                }
                packet.setSocketAddress(connected);
            }
            InetAddress address = packet.getAddress();
            int port = packet.getPort();
            bindIfNeeded();
            if (connected == null) {
                SocketChecks.connect(address, port);
                if (port == 0) {
                    throw new SocketException("Can't send to port 0");
                }
            } else if (port != connected.getPort() || !address.equals(connected.getAddress())) {
                throw new IllegalArgumentException("Connected and packet address differ");
            }
            socket.send(packet.getData(), packet.getOffset(), packet.getLength(), address.forStack(), port);
        }
        Reference.reachabilityFence(this);
    }

    /** Drops the datagrams of senders that the caller may not accept, which do not put the time-out off. */
    public void receive(DatagramPacket packet) throws IOException {
        Objects.requireNonNull(packet);
        bindIfNeeded();
        int left = timeout;
        long deadline = System.nanoTime() + left * NANOS_PER_MILLI;
        while (true) {
            Datagram datagram = socket.receive(left);
            InetSocketAddress connected = peer;
            boolean isPeers = connected != null && datagram.address == connected.getAddress().head
                    && datagram.port == connected.getPort();
            if (isPeers || SocketChecks.mayAccept(datagram.address, datagram.port)) {
                packet.fill(datagram.data, new Inet4Address(null, datagram.address), datagram.port);
                return;
            }
            if (left != 0 && (left = (int) ((deadline - System.nanoTime()) / NANOS_PER_MILLI)) <= 0) {
                throw new SocketTimeoutException("Receive timed out");
            }
        }
    }

    @Override
    public void close() {
        isClosed = true;
        Sockets.close(socket);
    }

    public boolean isBound() {
        return socket.localPort != 0;
    }

    public boolean isConnected() {
        return peer != null;
    }

    public boolean isClosed() {
        return isClosed;
    }

    public InetAddress getInetAddress() {
        InetSocketAddress connected = peer;
        return connected == null ? null : connected.getAddress();
    }

    public int getPort() {
        InetSocketAddress connected = peer;
        return connected == null ? -1 : connected.getPort();
    }

    public SocketAddress getRemoteSocketAddress() {
        return peer;
    }

    public InetAddress getLocalAddress() {
        InetAddress address = new Inet4Address(null, socket.localAddress);
        return isClosed ? null : socket.localPort != 0 && SocketChecks.maySee(address) ? address : InetAddress.wildcard();
    }

    public int getLocalPort() {
        return isClosed ? -1 : socket.localPort;
    }

    public SocketAddress getLocalSocketAddress() {
        return isClosed || socket.localPort == 0 ? null : new InetSocketAddress(getLocalAddress(), socket.localPort);
    }

    public void setSoTimeout(int millis) throws SocketException {
        socket();
        if (millis < 0) {
            throw new IllegalArgumentException("timeout < 0");
        }
        timeout = millis;
    }

    public int getSoTimeout() throws SocketException {
        socket();
        return timeout;
    }

    public void setSendBufferSize(int size) throws SocketException {
        if (size <= 0) {
            throw new IllegalArgumentException("Invalid send size");
        }
        socket().setSendLimit(size);
    }

    public int getSendBufferSize() throws SocketException {
        return socket().sendLimit;
    }

    public void setReceiveBufferSize(int size) throws SocketException {
        if (size <= 0) {
            throw new IllegalArgumentException("Invalid receive size");
        }
        socket().setReceiveLimit(size);
    }

    public int getReceiveBufferSize() throws SocketException {
        return socket().receiveLimit;
    }

    public void setReuseAddress(boolean on) throws SocketException {
        socket().reuseAddress = on;
    }

    public boolean getReuseAddress() throws SocketException {
        return socket().reuseAddress;
    }

    public void setBroadcast(boolean on) throws SocketException {
        socket().broadcast = on;
    }

    public boolean getBroadcast() throws SocketException {
        return socket().broadcast;
    }

    public void setTrafficClass(int trafficClass) throws SocketException {
        socket();
        if (trafficClass >>> 8 != 0) {
            throw new IllegalArgumentException("Invalid IP_TOS value");
        }
        socket.trafficClass = trafficClass;
    }

    public int getTrafficClass() throws SocketException {
        return socket().trafficClass;
    }

    public <T> DatagramSocket setOption(SocketOption<T> option, T value) throws IOException {
        Objects.requireNonNull(option);
        Options.set(socket(), Options.ofDatagramSocket(), option, value);
        return this;
    }

    public <T> T getOption(SocketOption<T> option) throws IOException {
        Objects.requireNonNull(option);
        return Options.get(socket(), Options.ofDatagramSocket(), option);
    }

    public Set<SocketOption<?>> supportedOptions() {
        return Options.ofDatagramSocket();
    }
}
