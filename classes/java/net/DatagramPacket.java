package java.net;

import java.util.Objects;

public final class DatagramPacket {
    private byte[] data;
    private int offset;
    private int length;

    /** How much a datagram may fill. Receiving a shorter one leaves it as it is. */
    private int room;

    private InetAddress address;
    private int port;

    public DatagramPacket(byte[] data, int length) {
        setData(data, 0, length);
    }

    public DatagramPacket(byte[] data, int offset, int length) {
        setData(data, offset, length);
    }

    public DatagramPacket(byte[] data, int length, InetAddress address, int port) {
        this(data, 0, length, address, port);
    }

    public DatagramPacket(byte[] data, int offset, int length, InetAddress address, int port) {
        setData(data, offset, length);
        setAddress(address);
        setPort(port);
    }

    public DatagramPacket(byte[] data, int length, SocketAddress address) {
        this(data, 0, length, address);
    }

    public DatagramPacket(byte[] data, int offset, int length, SocketAddress address) {
        setData(data, offset, length);
        setSocketAddress(address);
    }

    synchronized void fill(byte[] bytes, InetAddress sender, int senderPort) {
        length = Math.min(bytes.length, room);
        System.arraycopy(bytes, 0, data, offset, length);
        address = sender;
        port = senderPort;
    }

    public synchronized byte[] getData() {
        return data;
    }

    public synchronized int getOffset() {
        return offset;
    }

    public synchronized int getLength() {
        return length;
    }

    public synchronized InetAddress getAddress() {
        return address;
    }

    public synchronized int getPort() {
        return port;
    }

    public synchronized SocketAddress getSocketAddress() {
        return new InetSocketAddress(address, port);
    }

    public synchronized void setData(byte[] data) {
        setData(data, 0, Objects.requireNonNull(data, "null packet buffer").length);
    }

    public synchronized void setData(byte[] data, int offset, int length) {
        if (length > data.length - offset || (offset | length) < 0) {
            throw new IllegalArgumentException("illegal length or offset");
        }
        this.data = data;
        this.offset = offset;
        this.length = length;
        room = length;
    }

    public synchronized void setLength(int length) {
        if (length < 0 || length > data.length - offset) {
            throw new IllegalArgumentException("illegal length");
        }
        this.length = length;
        room = length;
    }

    public synchronized void setAddress(InetAddress address) {
        this.address = address;
    }

    public synchronized void setPort(int port) {
        if (port >>> 16 != 0) {
            throw new IllegalArgumentException("Port out of range:" + port);
        }
        this.port = port;
    }

    public synchronized void setSocketAddress(SocketAddress address) {
        if (!(address instanceof InetSocketAddress place)) {
            throw new IllegalArgumentException("unsupported address type");
        }
        if (place.isUnresolved()) {
            throw new IllegalArgumentException("unresolved address");
        }
        this.address = place.getAddress();
        port = place.getPort();
    }
}
