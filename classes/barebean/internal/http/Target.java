package barebean.internal.http;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.UnknownHostException;

/** Where a request goes, in a form that cannot break out of its place in the request. */
public final class Target {
    public final boolean isSecure;
    public final String host;
    public final int port;
    /** The path and the query, with spaces, controls and all beyond ASCII escaped as UTF-8. */
    final String file;

    /** A port of -1 is the protocol's own, and an empty host is this computer. */
    public Target(boolean isSecure, String host, int port, String file) throws IOException {
        this.isSecure = isSecure;
        this.host = host == null || host.isEmpty() ? "localhost" : host;
        this.port = port == -1 ? defaultPort() : port;
        if (port > 0xFFFF) {
            throw new MalformedURLException("port out of range:" + port);
        }
        if (!Syntax.isToken(this.host)) {
            throw new UnknownHostException(host);
        }
        StringBuilder escaped = new StringBuilder(file.startsWith("/") ? "" : "/");
        for (byte unit : file.getBytes()) {
            appendByte(escaped, unit & 0xFF);
        }
        this.file = escaped.toString();
    }

    static void appendByte(StringBuilder to, int unit) {
        if (unit > ' ' && unit < 0x7F) {
            to.append((char) unit);
        } else {
            to.append('%').append("0123456789ABCDEF".charAt(unit >> 4)).append("0123456789ABCDEF".charAt(unit & 15));
        }
    }

    private int defaultPort() {
        return isSecure ? 443 : 80;
    }

    String authority() {
        return port == defaultPort() ? host : host + ":" + port;
    }

    /** Takes from a redirected request the secrets that were meant for this server, unless `next` is on it too. */
    public void withholdSecrets(Target next, HeaderList headers) {
        if (isSecure != next.isSecure || port != next.port || !Syntax.same(host, next.host)) {
            headers.remove("Authorization");
            headers.remove("Proxy-Authorization");
            headers.remove("Cookie");
            headers.remove("Cookie2");
        }
    }
}
