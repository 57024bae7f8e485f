package java.net;

import java.io.IOException;
import java.util.Objects;

/** Hosts are compared by name, since nothing resolves them. */
public abstract class URLStreamHandler {
    public URLStreamHandler() {}

    protected abstract URLConnection openConnection(URL url) throws IOException;

    protected int getDefaultPort() {
        return -1;
    }

    /** The URL holds what it has inherited from its context, if it has one. */
    protected void parseURL(URL url, String spec, int start, int limit) {
        checkOwn(url);
        String rest = spec.substring(start, limit);
        String base = url.path == null ? "" : url.path;
        boolean changesQuery = url.path != null && rest.startsWith("?");
        if (!rest.isEmpty()) {
            url.setFile(rest, rest.indexOf('?'));
            rest = url.path;
        }
        if (rest.startsWith("//") && !rest.startsWith("////")) {
            int slash = rest.indexOf('/', 2);
            parseAuthority(url, rest.substring(2, slash < 0 ? rest.length() : slash));
            rest = slash < 0 ? "" : rest.substring(slash);
            base = url.authority.isEmpty() ? base : "";
        }
        if (url.host == null) {
            url.host = "";
        }
        String folder = base.substring(0, base.lastIndexOf('/') + 1);
        if (rest.isEmpty()) {
            url.path = !changesQuery ? base : folder.isEmpty() ? "/" : folder;
        } else if (rest.startsWith("/")) {
            url.path = rest;
        } else if (base.isEmpty()) {
            url.path = url.authority != null ? "/".concat(rest) : rest;
        } else {
            url.path = withoutDots(folder.concat(rest));
        }
    }

    /** With more than one at sign, it names no user and no host. */
    private static void parseAuthority(URL url, String authority) {
        int at = authority.indexOf('@');
        boolean isAmbiguous = at != authority.lastIndexOf('@');
        String server = isAmbiguous ? "" : authority.substring(at + 1);
        int end = server.startsWith("[") ? server.indexOf(']') + 1 : server.concat(":").indexOf(':');
        if (server.startsWith("[")) {
            int scope = server.substring(0, end).indexOf('%');
            if (end < 4 || end < server.length() && server.charAt(end) != ':') {
                throw new IllegalArgumentException("Invalid authority field: ".concat(authority));
            }
            if (scope == end - 2 || AddressText.version6(server.substring(1, scope < 0 ? end - 1 : scope)) == null) {
                throw new IllegalArgumentException("Invalid host: ".concat(server.substring(0, end)));
            }
        }
        url.authority = authority;
        url.userInfo = at < 0 || isAmbiguous ? null : authority.substring(0, at);
        url.host = server.substring(0, end);
        url.port = end + 1 < server.length() ? Integer.parseInt(server.substring(end + 1)) : -1;
        if (url.port < -1) {
            throw new IllegalArgumentException("Invalid port number :" + url.port);
        }
    }

    /** Resolves "." and "..". Those that would climb past the start stay. */
    private static String withoutDots(String path) {
        StringBuilder done = new StringBuilder();
        int floor = 0;
        for (int start = 0, end; start < path.length(); start = end) {
            end = path.indexOf('/', start) + 1;
            end = end == 0 ? path.length() : end;
            String segment = path.substring(start, end);
            boolean climbs = segment.equals("../") || segment.equals("..");
            if (climbs && done.length() > floor) {
                int kept = done.length() - 1;
                while (kept > 0 && done.charAt(kept - 1) != '/') {
                    kept--;
                }
                done.setLength(kept);
            } else if (!segment.equals("./") && !segment.equals(".")) {
                done.append(segment);
                floor = climbs || start == 0 ? done.length() : floor;
            }
        }
        return done.toString();
    }

    /** The protocol cannot change. */
    protected void setURL(URL url, String protocol, String host, int port, String authority, String userInfo,
            String path, String query, String ref) {
        checkOwn(url);
        url.host = host;
        url.port = port;
        url.authority = authority;
        url.userInfo = userInfo;
        url.path = path;
        url.query = query;
        url.ref = ref;
    }

    private void checkOwn(URL url) {
        if (url.handler() != this) {
            throw new SecurityException("handler for url different from this handler");
        }
    }

    protected String toExternalForm(URL url) {
        return url.getProtocol() + ":"
                + (url.authority == null || url.authority.isEmpty() ? "" : "//" + url.authority)
                + (url.path == null ? "" : url.getFile()) + (url.ref == null ? "" : "#" + url.ref);
    }

    protected boolean hostsEqual(URL left, URL right) {
        return Objects.equals(hostKey(left), hostKey(right));
    }

    /** What stands for a URL's host when it is compared and hashed. */
    Object hostKey(URL url) {
        return URL.inLowerCase(url.host);
    }

    protected boolean sameFile(URL left, URL right) {
        return left.getProtocol().equals(right.getProtocol())
                && Objects.equals(left.getFile(), right.getFile()) && portOf(left) == portOf(right)
                && hostsEqual(left, right);
    }

    protected boolean equals(URL left, URL right) {
        return Objects.equals(left.ref, right.ref) && sameFile(left, right);
    }

    protected int hashCode(URL url) {
        return url.getProtocol().hashCode() + Objects.hashCode(hostKey(url))
                + Objects.hashCode(url.getFile()) + portOf(url) + Objects.hashCode(url.ref);
    }

    private static int portOf(URL url) {
        return url.port != -1 ? url.port : url.getDefaultPort();
    }
}
