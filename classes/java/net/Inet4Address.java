package java.net;

@SuppressWarnings("serial")
public final class Inet4Address extends InetAddress {
    /** The name came from a look-up, so a permission for it covers the address. Anybody can make up another. */
    boolean isVouchedFor;

    Inet4Address(String name, int address) {
        super(name, address);
    }
}
