package java.net;

import barebean.internal.security.Actions;
import barebean.internal.security.PermissionList;
import java.io.Serializable;
import java.security.Permission;
import java.security.PermissionCollection;
import java.util.Objects;

/** It never asks a name server. A name covers itself, and the addresses that look-ups have found for it. */
@SuppressWarnings("serial")
public final class SocketPermission extends Permission implements Serializable {
    private static final String[] ACTIONS = {"connect", "listen", "accept", "resolve"};
    private static final int RESOLVE = 1 << 3;

    private static final int LAST_PORT = 0xffff;

    /** Port 0 stands for these, from which the stack picks. */
    private static final int FIRST_EPHEMERAL_PORT = 0x8000;

    /** In lower case. For a wildcard, what follows the asterisk. */
    private final String host;
    private final boolean isWildcard;

    /** Null unless the host is a literal or localhost. */
    private final InetAddress address;

    private final int firstPort;
    private final int lastPort;
    private final int mask;

    public SocketPermission(String host, String action) {
        super(withBrackets(host));
        if (Objects.requireNonNull(action, "action can't be null").isEmpty()) {
            throw new IllegalArgumentException("action can't be empty");
        }
        mask = Actions.maskOf(ACTIONS, action) | RESOLVE;

        String text = getName();
        int bracket = text.startsWith("[") ? text.indexOf(']') : 0;
        if (bracket < 0) {
            throw new IllegalArgumentException("invalid host/port: ".concat(text));
        }
        int colon = text.indexOf(':', bracket);
        String ports = colon < 0 ? "" : text.substring(colon + 1);
        int dash = ports.indexOf('-');
        boolean isAll = ports.isEmpty() || ports.equals("*");
        firstPort = isAll || dash == 0 ? 0 : AddressText.number(dash < 0 ? ports : ports.substring(0, dash));
        lastPort = isAll || dash == ports.length() - 1 ? LAST_PORT : AddressText.number(ports.substring(dash + 1));
        if (firstPort < 0 || lastPort < firstPort) {
            throw new IllegalArgumentException("invalid port range: ".concat(ports));
        }

        String name = URL.inLowerCase(bracket > 0 ? text.substring(1, bracket) : colon < 0 ? text : text.substring(0, colon));
        isWildcard = name.startsWith("*");
        if (name.lastIndexOf('*') > 0 || isWildcard && name.length() > 1 && name.charAt(1) != '.') {
            throw new IllegalArgumentException("invalid host wildcard specification");
        }
        this.host = isWildcard ? name.substring(1) : name;
        address = isWildcard ? null : InetAddress.find(name.isEmpty() ? "localhost" : name);
    }

    /** An IPv6 address may go without brackets if it has all eight groups. */
    private static String withBrackets(String host) {
        if (host.isEmpty()) {
            return "localhost";
        }
        int last = host.lastIndexOf(':');
        if (host.startsWith("[") || host.indexOf(':') == last) {
            return host;
        }
        int groups = 0;
        for (int i = 0; i < host.length(); i++) {
            groups += host.charAt(i) != ':' && (i == 0 || host.charAt(i - 1) == ':') ? 1 : 0;
        }
        if (groups != 8 && groups != 9) {
            throw new IllegalArgumentException("Ambiguous hostport part");
        }
        return groups == 8 ? "[" + host + "]" : "[" + host.substring(0, last) + "]" + host.substring(last);
    }

    @Override
    public boolean implies(Permission permission) {
        return permission instanceof SocketPermission that && (that.mask & ~mask) == 0 && covers(that);
    }

    private boolean covers(SocketPermission that) {
        return (that.mask == RESOLVE || coversPorts(that)) && coversHost(that);
    }

    private boolean coversPorts(SocketPermission that) {
        if (that.firstPort != 0) {
            return coversPorts(that.firstPort, that.lastPort);
        }
        return coversPorts(FIRST_EPHEMERAL_PORT, LAST_PORT) && (that.lastPort == 0 || coversPorts(0, that.lastPort));
    }

    private boolean coversPorts(int first, int last) {
        return firstPort <= first && last <= lastPort || firstPort == 0 && FIRST_EPHEMERAL_PORT <= first && last <= LAST_PORT;
    }

    private boolean coversHost(SocketPermission that) {
        if (that.isWildcard) {
            return isWildcard && that.host.endsWith(host);
        }
        if (that.address == null) {
            return address == null && coversName(that.host);
        }
        return address != null ? address.equals(that.address)
                               : isWildcard && host.isEmpty() || KnownNames.isNamedBy(this, that.address);
    }

    boolean coversName(String name) {
        String plain = URL.inLowerCase(name);
        return isWildcard ? plain.endsWith(host) : plain.equals(host);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SocketPermission that && mask == that.mask && isWildcard == that.isWildcard
                && (mask == RESOLVE || firstPort == that.firstPort && lastPort == that.lastPort)
                && (address != null ? address.equals(that.address) : that.address == null && host.equals(that.host));
    }

    @Override
    public int hashCode() {
        return address != null ? address.hashCode() : host.hashCode();
    }

    @Override
    public String getActions() {
        return Actions.toString(ACTIONS, mask);
    }

    /** Each action may be granted by a different element. */
    @Override
    public PermissionCollection newPermissionCollection() {
        return new PermissionList(SocketPermission.class) {
            @Override
            public boolean implies(Permission permission) {
                if (!(permission instanceof SocketPermission wanted)) {
                    return false;
                }
                int missing = wanted.mask;
                for (var each = elements(); missing != 0 && each.hasMoreElements();) {
                    SocketPermission granted = (SocketPermission) each.nextElement();
                    missing &= granted.covers(wanted) ? ~granted.mask : missing;
                }
                return missing == 0;
            }
        };
    }
}
