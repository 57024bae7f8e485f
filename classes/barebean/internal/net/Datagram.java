package barebean.internal.net;

/** Some bytes, with the address and port that they are from or for. */
public final class Datagram {
    public final int address;
    public final int port;
    public final byte[] data;
    Datagram next;

    /** Copies the bytes. */
    Datagram(int address, int port, byte[] bytes, int at, int length) {
        this.address = address;
        this.port = port;
        data = new byte[length];
        System.arraycopy(bytes, at, data, 0, length);
    }
}
