package java.net;

import barebean.internal.net.Dns;
import barebean.internal.net.Ip;
import barebean.vm.Vm;

/** Finds the addresses of a name that is no literal. */
final class Resolver {
    private Resolver() {}

    static InetAddress[] resolve(String name) throws UnknownHostException {
        if (name.indexOf(':') >= 0 || name.startsWith("[")) {
            throw new UnknownHostException(name.concat(": invalid IPv6 address literal"));
        }
        SocketChecks.resolve(name);
        int own = InetAddress.isLocalhost(name) ? 0 : Ip.address();
        int[] found = InetAddress.isLocalhost(name) || name.equals(Ip.hostName())
                ? new int[] {own == 0 ? InetAddress.LOOPBACK : own} : Dns.lookUp(name);
        InetAddress[] addresses = new InetAddress[found.length];
        for (int i = 0; i < found.length; i++) {
            addresses[i] = vouch(name, found[i]);
        }
        return addresses;
    }

    /** Makes an address that really has the name. */
    static InetAddress vouch(String name, int bits) {
        Inet4Address address = new Inet4Address(name, bits);
        address.isVouchedFor = true;
        if (Vm.manager != null) {
            KnownNames.note(address);
        }
        return address;
    }
}
