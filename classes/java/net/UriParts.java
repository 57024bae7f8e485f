package java.net;

import java.io.Serializable;

/** The components of a URI as they are written, and their parser (RFC 2396 and 2732). An absent one is null. */
@SuppressWarnings("serial")
final class UriParts implements Serializable {
    /** What each component may hold beside letters, digits, escapes and what is visible beyond ASCII. */
    static final String USER_MARKS = "_-!.~'()*,;:$&+=";
    static final String REGISTRY_MARKS = USER_MARKS + "@";
    static final String AUTHORITY_MARKS = REGISTRY_MARKS + "[]";
    static final String PATH_MARKS = REGISTRY_MARKS + "/";
    static final String ALL_MARKS = PATH_MARKS + "?[]";

    final String text;
    String scheme;
    String specific;
    String authority;
    String user;
    String host;
    int port = -1;
    String path;
    String query;
    String fragment;

    /** Unless a server is required, an authority that names none is kept whole, as a registry's name. */
    UriParts(String text, boolean requiresServer) throws URISyntaxException {
        this.text = text;
        int at = find(0, text.length(), ":/?#");
        if (text.startsWith(":", at)) {
            require(at > 0, "Expected scheme name", 0);
            require(Escapes.isLetter(text.charAt(0)), "Illegal character in scheme name", 0);
            scheme = plain(0, at++, "+-.", "scheme name");
        } else {
            at = 0;
        }
        int end = find(at, text.length(), "#");
        specific = text.substring(at, end);
        if (scheme != null && !specific.startsWith("/")) {
            require(at < end, "Expected scheme-specific part", at);
            component(at, end, ALL_MARKS, "opaque part");
        } else {
            parseHierarchy(at, end, requiresServer);
        }
        fragment = end < text.length() ? component(end + 1, text.length(), ALL_MARKS, "fragment") : null;
    }

    /** A hierarchical URI from parts that are known to be legal. The authority is that of the server, if any. */
    UriParts(String scheme, UriParts server, String path, String query, String fragment) {
        if (server != null) {
            authority = server.authority;
            user = server.user;
            host = server.host;
            port = server.port;
        }
        this.scheme = scheme;
        this.path = path;
        this.query = query;
        this.fragment = fragment;
        String written = host == null ? authority
                                      : (user == null ? "" : user + "@") + host + (port < 0 ? "" : ":" + port);
        specific = join(null, written, path, query, null);
        text = join(scheme, null, specific, null, fragment);
    }

    static String join(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority)
                + (path == null ? "" : path) + (query == null ? "" : "?" + query)
                + (fragment == null ? "" : "#" + fragment);
    }

    private int find(int at, int end, String stops) {
        while (at < end && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private int skipPlain(int at, int end, String marks) {
        while (at < end && Escapes.isPlain(text.charAt(at), marks)) {
            at++;
        }
        return at;
    }

    /** Also passes over escapes and what is visible beyond ASCII. */
    private int skipLegal(int at, int end, String marks) throws URISyntaxException {
        while ((at = skipPlain(at, end, marks)) < end && (text.charAt(at) == '%' || Escapes.isOther(text.charAt(at)))) {
            require(text.charAt(at) != '%' || at + 2 < end && Escapes.isEscape(text, at), "Malformed escape pair", at);
            at++;
        }
        return at;
    }

    private void require(boolean condition, String reason, int index) throws URISyntaxException {
        if (!condition) {
            throw new URISyntaxException(text, reason, index);
        }
    }

    private String plain(int start, int end, String marks, String name) throws URISyntaxException {
        return whole(start, skipPlain(start, end, marks), end, name);
    }

    private String component(int start, int end, String marks, String name) throws URISyntaxException {
        return whole(start, skipLegal(start, end, marks), end, name);
    }

    private String whole(int start, int reached, int end, String name) throws URISyntaxException {
        if (reached < end) {
            throw new URISyntaxException(text, "Illegal character in ".concat(name), reached);
        }
        return text.substring(start, end);
    }

    private void parseHierarchy(int at, int end, boolean requiresServer) throws URISyntaxException {
        if (text.startsWith("//", at)) {
            int start = at + 2;
            require(start < text.length(), "Expected authority", start);
            at = find(start, end, "/?");
            if (at > start) {
                parseAuthority(start, at, requiresServer);
            }
        }
        int mark = find(at, end, "?");
        path = component(at, mark, PATH_MARKS, "path");
        query = mark < end ? component(mark + 1, end, ALL_MARKS, "query") : null;
    }

    private void parseAuthority(int start, int end, boolean requiresServer) throws URISyntaxException {
        authority = text.substring(start, end);
        // In brackets, a percent sign starts a scope and no escape.
        String marks = authority.indexOf(']') > 0 ? AUTHORITY_MARKS + "%" : AUTHORITY_MARKS;
        require(skipLegal(start, end, marks) == end, "Illegal character in authority", start);
        try {
            parseServer(start, end);
        } catch (URISyntaxException noServer) {
            user = host = null;
            port = -1;
            if (requiresServer || skipLegal(start, end, REGISTRY_MARKS) < end) {
                throw noServer;
            }
        }
    }

    private void parseServer(int start, int end) throws URISyntaxException {
        int sign = find(start, end, "@");
        if (sign < end) {
            user = component(start, sign, USER_MARKS, "user info");
            start = sign + 1;
        }
        int at = text.startsWith("[", start) ? skipVersion6(start, end) : skipHostName(start, end);
        host = text.substring(start, at);
        if (at == end) {
            return;
        }
        require(text.charAt(at++) == ':', "Expected port number", at - 1);
        long number = -1;
        for (int i = at; i < end; i++) {
            int digit = text.charAt(i) - '0';
            require(digit >= 0 && digit <= 9, "Illegal character in port number", i);
            number = Math.min(10 * Math.max(number, 0) + digit, 1L << 31);
        }
        require(number <= Integer.MAX_VALUE, "Malformed port number", at);
        port = (int) number;
    }

    private int skipVersion6(int bracket, int end) throws URISyntaxException {
        int start = bracket + 1;
        int close = find(start, end, "]");
        require(close > start && close < end, "Expected closing bracket for IPv6 address", close);
        int scope = find(start, close, "%");
        require(AddressText.version6(text.substring(start, scope)) != null, "Malformed IPv6 address", start);
        if (scope < close) {
            require(scope + 1 < close, "scope id expected", -1);
            plain(scope + 1, close, "_.", "scope id");
        }
        return close + 1;
    }

    /** An IPv4 address, or labels between dots, with hyphens only inside them. The last of several is no number. */
    private int skipHostName(int start, int end) throws URISyntaxException {
        int colon = find(start, end, ":");
        if (AddressText.version4(text.substring(start, colon), false) != null) {
            return colon;
        }
        int at = start;
        int lastLabel = -1;
        while (at < colon && Escapes.isPlain(text.charAt(at), "")) {
            lastLabel = at;
            at = skipPlain(at, colon, "-");
            require(text.charAt(at - 1) != '-', "Illegal character in hostname", at - 1);
            if (!text.startsWith(".", at)) {
                break;
            }
            at++;
        }
        require(at == colon, "Illegal character in hostname", at);
        require(lastLabel >= 0, "Expected hostname", start);
        require(lastLabel == start || Escapes.isLetter(text.charAt(lastLabel)), "Illegal character in hostname",
                lastLabel);
        return at;
    }
}
