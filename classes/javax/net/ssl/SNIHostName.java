package javax.net.ssl;

import barebean.internal.tls.HostNames;

/** The name must be in ASCII already. */
public final class SNIHostName extends SNIServerName {
    private final String name;

    public SNIHostName(String name) {
        super(0, name.getBytes());
        if (!HostNames.isDomain(name)) {
            throw new IllegalArgumentException("not a host's name in ASCII: " + name);
        }
        this.name = name;
    }

    public String getAsciiName() {
        return name;
    }

    public boolean equals(Object other) {
        return other instanceof SNIHostName that && name.equalsIgnoreCase(that.name);
    }

    public int hashCode() {
        return HostNames.lowerCase(name).hashCode();
    }

    public String toString() {
        return "type=host_name (0), value=" + name;
    }
}
