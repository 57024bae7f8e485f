package java.net;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;

/** The hash code is not OpenJDK's. */
@SuppressWarnings("serial")
public final class URI implements Comparable<URI>, Serializable {
    private final UriParts parts;

    private URI(UriParts parts) {
        this.parts = parts;
    }

    public URI(String text) throws URISyntaxException {
        this(new UriParts(text, false));
    }

    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        this(UriParts.join(scheme, null, quoteBesideAddress(specific, "//[", UriParts.ALL_MARKS), null,
                quote(fragment, UriParts.ALL_MARKS)));
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(build(scheme, quoteBesideAddress(authority, "[", UriParts.AUTHORITY_MARKS), path, query, fragment, false));
    }

    public URI(String scheme, String user, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(build(scheme, host == null ? null : server(user, host, port), path, query, fragment, true));
    }

    private static String server(String user, String host, int port) {
        boolean needsBrackets = host.contains(":") && !host.startsWith("[") && !host.endsWith("]");
        return (user == null ? "" : quote(user, UriParts.USER_MARKS) + "@") + (needsBrackets ? "[" + host + "]" : host)
                + (port == -1 ? "" : ":" + port);
    }

    private static UriParts build(String scheme, String authority, String path, String query, String fragment,
            boolean requiresServer) throws URISyntaxException {
        String text = UriParts.join(scheme, authority, quote(path, UriParts.PATH_MARKS),
                quote(query, UriParts.ALL_MARKS), quote(fragment, UriParts.ALL_MARKS));
        if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/")) {
            throw new URISyntaxException(text, "Relative path in absolute URI");
        }
        return new UriParts(text, requiresServer);
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static String quote(String part, String marks) {
        return part == null ? null : Escapes.encode(part, marks, false, StandardCharsets.UTF_8);
    }

    /** An IPv6 address at the start, which the opening announces, stays as it is, with the sign of its scope. */
    private static String quoteBesideAddress(String part, String opening, String marks) {
        if (part == null) {
            return null;
        }
        int end = part.startsWith(opening) && part.contains(":") ? part.indexOf(']') + 1 : 0;
        return part.substring(0, end).concat(quote(part.substring(end), marks));
    }

    private static String unquote(String part) {
        return part == null ? null : Escapes.decode(part, StandardCharsets.UTF_8);
    }

    /** What stands in brackets may be an address with a scope, and stays as it is. */
    private static String unquoteBesideBrackets(String part) {
        if (part == null) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0, close; at < part.length(); at = close) {
            int open = part.indexOf('[', at);
            close = open < 0 ? -1 : part.indexOf(']', open);
            open = open < 0 ? part.length() : open;
            close = close < 0 ? part.length() : close;
            text.append(unquote(part.substring(at, open))).append(part, open, close);
        }
        return text.toString();
    }

    public URI parseServerAuthority() throws URISyntaxException {
        return parts.host != null || parts.authority == null ? this : new URI(new UriParts(parts.text, true));
    }

    public URL toURL() throws MalformedURLException {
        if (!isAbsolute()) {
            throw new IllegalArgumentException("URI is not absolute");
        }
        return new URL(parts.text);
    }

    public String getScheme() {
        return parts.scheme;
    }

    public boolean isAbsolute() {
        return parts.scheme != null;
    }

    public boolean isOpaque() {
        return parts.path == null;
    }

    public String getRawSchemeSpecificPart() {
        return parts.specific;
    }

    public String getSchemeSpecificPart() {
        return unquoteBesideBrackets(parts.specific);
    }

    public String getRawAuthority() {
        return parts.authority;
    }

    public String getAuthority() {
        return unquoteBesideBrackets(parts.authority);
    }

    public String getRawUserInfo() {
        return parts.user;
    }

    public String getUserInfo() {
        return unquote(parts.user);
    }

    public String getRawPath() {
        return parts.path;
    }

    public String getPath() {
        return unquote(parts.path);
    }

    public String getRawQuery() {
        return parts.query;
    }

    public String getQuery() {
        return unquote(parts.query);
    }

    public String getRawFragment() {
        return parts.fragment;
    }

    public String getFragment() {
        return unquote(parts.fragment);
    }

    public String getHost() {
        return parts.host;
    }

    public int getPort() {
        return parts.port;
    }

    private static String withoutDots(String path) {
        ArrayList<String> kept = new ArrayList<>();
        boolean isFolder = false;
        // String.split would bring regular expressions into the image.
        for (int start = 0, end; start <= path.length(); start = end + 1) {
            end = path.indexOf('/', start) < 0 ? path.length() : path.indexOf('/', start);
            String segment = path.substring(start, end);
            int last = kept.size() - 1;
            isFolder = segment.isEmpty() || segment.equals(".");
            if (segment.equals("..") && last >= 0 && !kept.get(last).equals("..")) {
                kept.remove(last);
                isFolder = true;
            } else if (!isFolder) {
                kept.add(segment);
            }
        }
        String lead = path.startsWith("/") ? "/" : !kept.isEmpty() && kept.get(0).contains(":") ? "./" : "";
        return lead + String.join("/", kept) + (isFolder && !kept.isEmpty() ? "/" : "");
    }

    public URI normalize() {
        String path = isOpaque() ? null : withoutDots(parts.path);
        return path == null || path.equals(parts.path)
                ? this
                : new URI(new UriParts(parts.scheme, parts, path, parts.query, parts.fragment));
    }

    public URI resolve(String reference) {
        return resolve(create(reference));
    }

    public URI resolve(URI other) {
        UriParts child = other.parts;
        if (isOpaque() || other.isAbsolute()) {
            return other;
        }
        if (child.authority != null) {
            return new URI(new UriParts(parts.scheme, child, child.path, child.query, child.fragment));
        }
        if (child.path.isEmpty() && child.query == null && child.fragment != null) {
            return new URI(new UriParts(parts.scheme, parts, parts.path, parts.query, child.fragment));
        }
        String folder = parts.path.isEmpty() && parts.authority != null && !child.path.isEmpty()
                ? "/"
                : parts.path.substring(0, parts.path.lastIndexOf('/') + 1);
        String path = child.path.startsWith("/") ? child.path : withoutDots(folder + child.path);
        return new URI(new UriParts(parts.scheme, parts, path, child.query, child.fragment));
    }

    public URI relativize(URI other) {
        UriParts child = other.parts;
        if (isOpaque() || other.isOpaque() || compareNames(parts.scheme, child.scheme) != 0
                || compareQuoted(parts.authority, child.authority) != 0) {
            return other;
        }
        String base = withoutDots(parts.path);
        String whole = withoutDots(child.path);
        base += base.endsWith("/") || base.equals(whole) ? "" : "/";
        return whole.startsWith(base)
                ? new URI(new UriParts(null, null, whole.substring(base.length()), child.query, child.fragment))
                : other;
    }

    /** Whether Unicode's form C may join the character to the one before it, or replace it. */
    private static boolean isLoose(char unit) {
        boolean isAccent = unit >= 0x300 && unit <= 0x345 || unit == 0x3099 || unit == 0x309a;
        boolean isJamo = unit >= 0x1161 && unit <= 0x11c2;
        boolean isUnitSign = unit == 0x2126 || unit == 0x212a || unit == 0x212b;
        return isAccent || isJamo || isUnitSign;
    }

    /** The library cannot compose a letter with its accent, so this refuses a text that has them apart. */
    public String toASCIIString() {
        for (int i = 0; i < parts.text.length(); i++) {
            if (isLoose(parts.text.charAt(i))) {
                throw new UnsupportedOperationException("cannot normalize the character at index " + i + " of "
                        + parts.text + "; write the composed letter, or escape it");
            }
        }
        return Escapes.encode(parts.text, UriParts.ALL_MARKS + "%#", true, StandardCharsets.UTF_8);
    }

    /** An absent component comes first. */
    private static int compare(String left, String right) {
        return left == null ? (right == null ? 0 : -1) : right == null ? 1 : left.compareTo(right);
    }

    private static int compareNames(String left, String right) {
        return compare(URL.inLowerCase(left), URL.inLowerCase(right));
    }

    private static int compareQuoted(String left, String right) {
        return compare(Escapes.inUpperCase(left), Escapes.inUpperCase(right));
    }

    private static int compareHierarchies(UriParts left, UriParts right) {
        int order;
        if (left.host != null && right.host != null) {
            order = compareQuoted(left.user, right.user);
            order = order != 0 ? order : compareNames(left.host, right.host);
            order = order != 0 ? order : Integer.compare(left.port, right.port);
        } else {
            order = compareQuoted(left.authority, right.authority);
        }
        order = order != 0 ? order : compareQuoted(left.path, right.path);
        return order != 0 ? order : compareQuoted(left.query, right.query);
    }

    @Override
    public int compareTo(URI other) {
        int order = compareNames(parts.scheme, other.parts.scheme);
        order = order != 0 ? order : Boolean.compare(isOpaque(), other.isOpaque());
        if (order == 0) {
            order = isOpaque() ? compareQuoted(parts.specific, other.parts.specific)
                               : compareHierarchies(parts, other.parts);
        }
        return order != 0 ? order : compareQuoted(parts.fragment, other.parts.fragment);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI that && compareTo(that) == 0;
    }

    /** Equal URIs may differ in case, and in how a port is written. */
    @Override
    public int hashCode() {
        String authority = parts.host == null ? parts.authority : parts.user + "@" + parts.host + ":" + parts.port;
        String path = isOpaque() ? parts.specific : parts.path;
        return URL.inLowerCase(UriParts.join(parts.scheme, authority, path, parts.query, parts.fragment)).hashCode();
    }

    @Override
    public String toString() {
        return parts.text;
    }
}
