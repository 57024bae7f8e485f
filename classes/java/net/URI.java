package java.net;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Objects;

/** Only the characters of a host are checked, not its form. */
@SuppressWarnings("serial")
public final class URI implements Comparable<URI>, Serializable {
    /** What each component may hold beside letters, digits and escapes (RFC 2396). */
    private static final String USER_MARKS = "_-!.~'()*,;:$&+=";
    private static final String AUTHORITY_MARKS = USER_MARKS + "@[]";
    private static final String PATH_MARKS = USER_MARKS + "@/";
    private static final String ALL_MARKS = PATH_MARKS + "?[]";

    private final String text;
    private String scheme;
    private final String specific;
    private String authority;
    private String path;
    private String query;
    private String fragment;

    public URI(String text) throws URISyntaxException {
        this.text = text;
        int at = find(0, ":/?#");
        if (text.startsWith(":", at)) {
            scheme = text.substring(0, at++);
            checkScheme();
        } else {
            at = 0;
        }
        int end = find(at, "#");
        specific = text.substring(at, end);
        if (scheme != null && !specific.startsWith("/")) {
            require(at < end, "Expected scheme-specific part", at);
            component(at, end, ALL_MARKS, "opaque part");
        } else {
            parseHierarchy(at, end);
        }
        fragment = end < text.length() ? component(end + 1, text.length(), ALL_MARKS, "fragment") : null;
    }

    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        this(join(scheme, null, quote(specific, ALL_MARKS + "%"), null, quote(fragment, ALL_MARKS)));
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(join(scheme, quote(authority, AUTHORITY_MARKS), quote(path, PATH_MARKS), quote(query, ALL_MARKS),
                quote(fragment, ALL_MARKS)));
    }

    public URI(String scheme, String user, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(scheme,
                host == null ? null
                             : (user == null ? "" : user + "@")
                                + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host)
                                + (port < 0 ? "" : ":" + port),
                path, query, fragment);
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

    private static String unquote(String part) {
        return part == null ? null : Escapes.decode(part, StandardCharsets.UTF_8);
    }

    private static String join(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority)
                + (path == null ? "" : path) + (query == null ? "" : "?" + query)
                + (fragment == null ? "" : "#" + fragment);
    }

    private int find(int at, String stops) {
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private void require(boolean condition, String reason, int index) throws URISyntaxException {
        if (!condition) {
            throw new URISyntaxException(text, reason, index);
        }
    }

    private void checkScheme() throws URISyntaxException {
        require(!scheme.isEmpty(), "Expected scheme name", 0);
        for (int i = 0; i < scheme.length(); i++) {
            char unit = scheme.charAt(i);
            require(Escapes.isPlain(unit, "+-.") && (i > 0 || unit >= 'A'), "Illegal character in scheme name", i);
        }
    }

    private String component(int start, int end, String marks, String name) throws URISyntaxException {
        for (int i = start; i < end; i++) {
            char unit = text.charAt(i);
            require(unit != '%' || Escapes.isEscape(text, i), "Malformed escape pair", i);
            if (unit != '%' && unit <= 0xa0 && !Escapes.isPlain(unit, marks)) {
                require(false, "Illegal character in " + name, name.equals("authority") ? start : i);
            }
        }
        return text.substring(start, end);
    }

    private void parseHierarchy(int at, int end) throws URISyntaxException {
        if (text.startsWith("//", at)) {
            int start = at + 2;
            require(start < text.length(), "Expected authority", start);
            at = find(start, "/?#");
            authority = at == start ? null : component(start, at, AUTHORITY_MARKS, "authority");
        }
        int mark = find(at, "?#");
        path = component(at, mark, PATH_MARKS, "path");
        query = mark < end ? component(mark + 1, end, ALL_MARKS, "query") : null;
    }

    public String getScheme() {
        return scheme;
    }

    public boolean isAbsolute() {
        return scheme != null;
    }

    public boolean isOpaque() {
        return path == null;
    }

    public String getRawSchemeSpecificPart() {
        return specific;
    }

    public String getSchemeSpecificPart() {
        return unquote(specific);
    }

    public String getRawAuthority() {
        return authority;
    }

    public String getAuthority() {
        return unquote(authority);
    }

    public String getRawPath() {
        return path;
    }

    public String getPath() {
        return unquote(path);
    }

    public String getRawQuery() {
        return query;
    }

    public String getQuery() {
        return unquote(query);
    }

    public String getRawFragment() {
        return fragment;
    }

    public String getFragment() {
        return unquote(fragment);
    }

    public String getRawUserInfo() {
        return getHost() == null || !authority.contains("@") ? null : authority.substring(0, authority.indexOf('@'));
    }

    public String getUserInfo() {
        return unquote(getRawUserInfo());
    }

    /** Where the digits of the port start in the authority, or one past its end. */
    private int portStart() {
        int at = authority.length();
        while (at > 0 && Character.isDigit(authority.charAt(at - 1))) {
            at--;
        }
        return authority.startsWith(":", at - 1) && authority.length() - at < 10 ? at : authority.length() + 1;
    }

    public String getHost() {
        String host = authority == null ? "" : authority.substring(authority.indexOf('@') + 1, portStart() - 1);
        for (int i = 0; i < host.length(); i++) {
            if (!Escapes.isPlain(host.charAt(i), host.startsWith("[") ? "[].:%" : ".-")) {
                return null;
            }
        }
        return host.isEmpty() ? null : host;
    }

    public int getPort() {
        return getHost() == null || portStart() >= authority.length()
                ? -1
                : Integer.parseInt(authority.substring(portStart()));
    }

    private static String withoutDots(String path) {
        ArrayList<String> kept = new ArrayList<>();
        boolean isFolder = false;
        for (String segment : path.split("/", -1)) {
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
        return isOpaque() || withoutDots(path).equals(path)
                ? this
                : create(join(scheme, authority, withoutDots(path), query, fragment));
    }

    public URI resolve(String reference) {
        return resolve(create(reference));
    }

    public URI resolve(URI child) {
        if (isOpaque() || child.isAbsolute()) {
            return child;
        }
        if (child.specific.isEmpty() && child.fragment != null) {
            return create(join(scheme, authority, path, query, child.fragment));
        }
        String folder = path.isEmpty() && authority != null && !child.path.isEmpty()
                ? "/"
                : path.substring(0, path.lastIndexOf('/') + 1);
        boolean isRooted = child.authority != null || child.path.startsWith("/");
        return create(join(scheme, child.authority != null ? child.authority : authority,
                isRooted ? child.path : withoutDots(folder + child.path), child.query, child.fragment));
    }

    public URI relativize(URI child) {
        if (isOpaque() || child.isOpaque() || !Objects.equals(scheme, child.scheme)
                || !Objects.equals(authority, child.authority)) {
            return child;
        }
        String base = withoutDots(path);
        String whole = withoutDots(child.path);
        base += base.endsWith("/") || base.equals(whole) ? "" : "/";
        return whole.startsWith(base)
                ? create(join(null, null, whole.substring(base.length()), child.query, child.fragment))
                : child;
    }

    public String toASCIIString() {
        return Escapes.encode(text, ALL_MARKS + "%#", true, StandardCharsets.UTF_8);
    }

    /** The text with the scheme and the host in lower case. */
    private String canonical() {
        String host = getHost();
        return join(scheme == null ? null : scheme.toLowerCase(),
                host == null ? authority : authority.replace(host, host.toLowerCase()), isOpaque() ? specific : path,
                query, fragment);
    }

    @Override
    public int compareTo(URI other) {
        return canonical().compareTo(other.canonical());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
