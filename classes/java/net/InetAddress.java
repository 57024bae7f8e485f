package java.net;

import java.io.Serializable;
import java.util.Arrays;
import java.util.StringJoiner;

/** An address as a value. There is no network, so the only names are IPv4 literals and localhost. */
@SuppressWarnings("serial")
public class InetAddress implements Serializable {
    private final String name;
    private final byte[] address;

    private InetAddress(String name, byte[] address) {
        this.name = name;
        this.address = address;
    }

    public static InetAddress getLoopbackAddress() {
        return new InetAddress("localhost", new byte[] {127, 0, 0, 1});
    }

    public static InetAddress getByAddress(byte[] address) throws UnknownHostException {
        return getByAddress(null, address);
    }

    public static InetAddress getByAddress(String name, byte[] address) throws UnknownHostException {
        if (address == null || address.length != 4 && address.length != 16) {
            throw new UnknownHostException("addr is of illegal length");
        }
        return new InetAddress(name, address.clone());
    }

    public static InetAddress getByName(String name) throws UnknownHostException {
        if (name == null || name.isEmpty() || name.equals("localhost")) {
            return getLoopbackAddress();
        }
        String[] parts = name.split("\\.", -1);
        byte[] address = new byte[4];
        for (int i = 0; i < address.length; i++) {
            int value = parts.length == address.length && !parts[i].isEmpty() ? 0 : 256;
            for (int at = 0; value < 256 && at < parts[i].length(); at++) {
                int digit = parts[i].charAt(at) - '0';
                value = digit < 0 || digit > 9 ? 256 : 10 * value + digit;
            }
            if (value > 255) {
                throw new UnknownHostException(name);
            }
            address[i] = (byte) value;
        }
        return new InetAddress(null, address);
    }

    public byte[] getAddress() {
        return address.clone();
    }

    public String getHostAddress() {
        StringJoiner text = new StringJoiner(address.length == 4 ? "." : ":");
        for (int i = 0; i < address.length; i++) {
            int value = address[i] & 0xff;
            text.add(address.length == 4 ? Integer.toString(value)
                                         : Integer.toHexString(value << 8 | address[++i] & 0xff));
        }
        return text.toString();
    }

    public String getHostName() {
        return name != null ? name : getHostAddress();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof InetAddress that && Arrays.equals(address, that.address);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < address.length; i++) {
            hash += (address[i] & 0xff) << 8 * (3 - i % 4);
        }
        return hash;
    }

    @Override
    public String toString() {
        return (name == null ? "" : name) + "/" + getHostAddress();
    }
}
