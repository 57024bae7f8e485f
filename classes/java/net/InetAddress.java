package java.net;

import java.io.Serializable;
import java.util.Arrays;

/** An address as a value. There is no network, so the only names are literals and localhost. */
@SuppressWarnings("serial")
public class InetAddress implements Serializable {
    private final String name;
    private final byte[] address;
    /** Empty, or a percent sign and the number of an IPv6 scope. */
    private final String scope;

    private InetAddress(String name, byte[] address, String scope) {
        this.name = name;
        this.address = address;
        this.scope = scope;
    }

    /** An IPv6 address of the form ::ffff:a.b.c.d stands for the IPv4 address in it. */
    private static InetAddress of(String name, byte[] address, String scope) {
        boolean isMapped = address.length == 16;
        for (int i = 0; i < 12 && isMapped; i++) {
            isMapped = address[i] == (i < 10 ? 0 : -1);
        }
        if (isMapped && !scope.isEmpty()) {
            return null;
        }
        return new InetAddress(name, Arrays.copyOfRange(address, isMapped ? 12 : 0, address.length), scope);
    }

    static InetAddress wildcard() {
        return new InetAddress("0.0.0.0", new byte[4], "");
    }

    public static InetAddress getLoopbackAddress() {
        return new InetAddress("localhost", new byte[] {127, 0, 0, 1}, "");
    }

    public static InetAddress getByAddress(byte[] address) throws UnknownHostException {
        return getByAddress(null, address);
    }

    public static InetAddress getByAddress(String name, byte[] address) throws UnknownHostException {
        if (address == null || address.length != 4 && address.length != 16) {
            throw new UnknownHostException("addr is of illegal length");
        }
        return of(name == null ? null : withoutBrackets(name), address, "");
    }

    public static InetAddress getByName(String name) throws UnknownHostException {
        InetAddress found = name == null || name.isEmpty() ? getLoopbackAddress() : find(name);
        if (found == null) {
            throw new UnknownHostException(name);
        }
        return found;
    }

    /** Null if only a name server could know it. */
    static InetAddress find(String name) {
        if (URL.inLowerCase(name).equals("localhost")) {
            return new InetAddress(name, getLoopbackAddress().address, "");
        }
        byte[] address = name.length() > "255.255.255.255".length() ? null : AddressText.version4(name, true);
        if (address != null) {
            return of(null, address, "");
        }
        String literal = withoutBrackets(name);
        int sign = literal.indexOf('%');
        address = AddressText.version6(sign < 0 ? literal : literal.substring(0, sign));
        int scope = sign < 0 ? 0 : scopeNumber(literal.substring(sign + 1));
        return address == null || scope < 0 ? null : of(null, address, sign < 0 ? "" : "%" + scope);
    }

    /** Negative for the name of an interface, of which there are none. */
    private static int scopeNumber(String text) {
        try {
            return text.startsWith("+") ? -1 : Integer.parseInt(text);
        } catch (NumberFormatException noNumber) {
            return -1;
        }
    }

    private static String withoutBrackets(String name) {
        return name.startsWith("[") && name.endsWith("]") ? name.substring(1, name.length() - 1) : name;
    }

    public byte[] getAddress() {
        return address.clone();
    }

    public String getHostAddress() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < address.length; i++) {
            int value = address[i] & 0xff;
            text.append(i == 0 ? "" : address.length == 4 ? "." : ":");
            text.append(address.length == 4 ? Integer.toString(value)
                                            : Integer.toHexString(value << 8 | address[++i] & 0xff));
        }
        return text.append(scope).toString();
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
            // As on OpenJDK, the bytes of an IPv6 address count with their signs.
            hash += (address.length == 4 ? address[i] & 0xff : address[i]) << 8 * (3 - i % 4);
        }
        return hash;
    }

    @Override
    public String toString() {
        return (name == null ? "" : name) + "/" + getHostAddress();
    }
}
