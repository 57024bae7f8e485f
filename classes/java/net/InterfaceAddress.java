package java.net;

public class InterfaceAddress {
    private final InetAddress address;
    private final int mask;

    InterfaceAddress(int address, int mask) {
        this.address = new Inet4Address(null, address);
        this.mask = mask;
    }

    public InetAddress getAddress() {
        return address;
    }

    /** Null for loopback, and for a network of one or two addresses. */
    public InetAddress getBroadcast() {
        return address.isLoopbackAddress() || (mask & 2) != 0 ? null : new Inet4Address(null, address.head | ~mask);
    }

    public short getNetworkPrefixLength() {
        return (short) Integer.bitCount(mask);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof InterfaceAddress that && address.equals(that.address) && mask == that.mask;
    }

    @Override
    public int hashCode() {
        return address.hashCode() + mask;
    }

    @Override
    public String toString() {
        return address + "/" + getNetworkPrefixLength() + " [" + getBroadcast() + "]";
    }
}
