package java.net;

import barebean.internal.net.Attachment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** There is lo, and once the board has an address there is eth0. Nothing here brings the link up. */
public final class NetworkInterface {
    private static final int LOOPBACK_MASK = 0xff00_0000;
    private static final int LOOPBACK_MTU = 0xffff;

    private final InterfaceAddress place;

    private NetworkInterface(int address, int mask) {
        place = new InterfaceAddress(address, mask);
    }

    private static List<NetworkInterface> all() {
        List<NetworkInterface> all = new ArrayList<>();
        Attachment link = new Attachment();
        if (link.address != 0) {
            all.add(new NetworkInterface(link.address, link.mask));
        }
        all.add(new NetworkInterface(InetAddress.LOOPBACK, LOOPBACK_MASK));
        return all;
    }

    public static Enumeration<NetworkInterface> getNetworkInterfaces() throws SocketException {
        return Collections.enumeration(all());
    }

    public static Stream<NetworkInterface> networkInterfaces() throws SocketException {
        return all().stream();
    }

    public static NetworkInterface getByName(String name) throws SocketException {
        return find(Objects.requireNonNull(name));
    }

    public static NetworkInterface getByInetAddress(InetAddress address) throws SocketException {
        return find(Objects.requireNonNull(address));
    }

    public static NetworkInterface getByIndex(int index) throws SocketException {
        if (index < 0) {
            throw new IllegalArgumentException("Interface index can't be negative");
        }
        return index == 1 ? find("lo") : index == 2 ? find("eth0") : null;
    }

    private static NetworkInterface find(Object nameOrAddress) {
        for (NetworkInterface each : all()) {
            if (nameOrAddress.equals(each.getName()) || nameOrAddress.equals(each.place.getAddress())) {
                return each;
            }
        }
        return null;
    }

    public String getName() {
        return isLocal() ? "lo" : "eth0";
    }

    public String getDisplayName() {
        return getName();
    }

    public int getIndex() {
        return isLocal() ? 1 : 2;
    }

    public List<InterfaceAddress> getInterfaceAddresses() {
        List<InterfaceAddress> places = new ArrayList<>();
        if (isVisible()) {
            places.add(place);
        }
        return places;
    }

    public Enumeration<InetAddress> getInetAddresses() {
        return Collections.enumeration(addresses());
    }

    public Stream<InetAddress> inetAddresses() {
        return addresses().stream();
    }

    private List<InetAddress> addresses() {
        return isVisible() ? Collections.singletonList(place.getAddress()) : Collections.emptyList();
    }

    public byte[] getHardwareAddress() throws SocketException {
        return isLocal() || !isVisible() ? null : new Attachment().hardwareAddress;
    }

    public int getMTU() throws SocketException {
        return isLocal() ? LOOPBACK_MTU : new Attachment().mtu;
    }

    public boolean isUp() throws SocketException {
        return isLocal() || new Attachment().isUp;
    }

    public boolean isLoopback() throws SocketException {
        return isLocal();
    }

    public boolean isPointToPoint() throws SocketException {
        return !isLocal() && new Attachment().hardwareAddress == null;
    }

    public boolean supportsMulticast() throws SocketException {
        return false;
    }

    public boolean isVirtual() {
        return false;
    }

    public NetworkInterface getParent() {
        return null;
    }

    public Enumeration<NetworkInterface> getSubInterfaces() {
        return Collections.emptyEnumeration();
    }

    public Stream<NetworkInterface> subInterfaces() {
        return Stream.empty();
    }

    private boolean isLocal() {
        return place.getAddress().isLoopbackAddress();
    }

    private boolean isVisible() {
        return SocketChecks.maySee(place.getAddress());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NetworkInterface that && place.equals(that.place);
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }

    @Override
    public String toString() {
        return "name:" + getName() + " (" + getName() + ")";
    }
}
