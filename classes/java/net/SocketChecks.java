package java.net;

import barebean.vm.Vm;

/**
 * The sockets' questions to the security manager. It is asked about an address's digits and never about its name,
 * which the caller may have made up. A sealed image that installs no manager holds none of this.
 */
final class SocketChecks {
    private SocketChecks() {}

    static void resolve(String name) {
        if (Vm.manager != null) {
            Vm.manager.checkConnect(name, -1);
        }
    }

    static boolean mayResolve(String name) {
        if (Vm.manager != null) {
            try {
                resolve(name);
            } catch (SecurityException refused) {
                return false;
            }
        }
        return true;
    }

    /** Whether the caller may learn an address of the board's. */
    static boolean maySee(InetAddress address) {
        return Vm.manager == null || mayResolve(address.getHostAddress());
    }

    static InetAddress visible(InetAddress address) {
        return maySee(address) ? address : InetAddress.getLoopbackAddress();
    }

    static void connect(InetAddress address, int port) {
        if (Vm.manager != null) {
            if (address instanceof Inet4Address answer && answer.isVouchedFor) {
                KnownNames.note(answer);
            }
            Vm.manager.checkConnect(address.getHostAddress(), port);
        }
    }

    static void connect(InetSocketAddress peer) {
        if (Vm.manager != null) {
            if (peer.isUnresolved()) {
                Vm.manager.checkConnect(peer.getHostName(), peer.getPort());
            } else {
                connect(peer.getAddress(), peer.getPort());
            }
        }
    }

    static void listen(int port) {
        if (Vm.manager != null) {
            Vm.manager.checkListen(port);
        }
    }

    static void accept(int address, int port) {
        if (Vm.manager != null) {
            Vm.manager.checkAccept(new Inet4Address(null, address).getHostAddress(), port);
        }
    }

    static boolean mayAccept(int address, int port) {
        if (Vm.manager != null) {
            try {
                accept(address, port);
            } catch (SecurityException refused) {
                return false;
            }
        }
        return true;
    }
}
