package java.net;

import barebean.internal.ArchiveFiles;
import barebean.internal.JarFiles;
import barebean.internal.JarFilesOfLoader;
import barebean.internal.VolumeFiles;
import barebean.vm.Vm;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Objects;

/**
 * Opens file:, for files and for the application's resources, jar:, http: and https:. URLs of ftp: and mailto: are
 * only values. Other protocols need a handler.
 */
@SuppressWarnings("serial")
public final class URL implements Serializable {
    private static URLStreamHandlerFactory factory;
    /** Never written. The linker reads it as true in a sealed program that can make no URL of a file or a JAR. */
    private static boolean makesNoneLocal;

    private final URLStreamHandler handler;
    private final String protocol;
    // The handler sets these while it parses.
    String host;
    int port = -1;
    String authority;
    String userInfo;
    String path;
    String query;
    String ref;

    public URL(String spec) throws MalformedURLException {
        this((URL) null, spec, null);
    }

    public URL(URL context, String spec) throws MalformedURLException {
        this(context, spec, null);
    }

    public URL(URL context, String spec, URLStreamHandler handler) throws MalformedURLException {
        this(handler != null ? handler : handlerFor(context, spec), context, trimmed(spec));
    }

    private URL(URLStreamHandler handler, URL context, String text) throws MalformedURLException {
        int colon = protocolEnd(text);
        protocol = protocolOf(context, text);
        if (colon < 0 || context != null && protocol.equals(context.protocol) && context.path.startsWith("/")) {
            inherit(context);
        }
        this.handler = handler;
        int hash = text.indexOf('#');
        ref = hash >= 0 ? text.substring(hash + 1) : text.isEmpty() ? context.ref : null;
        try {
            this.handler.parseURL(this, text, colon + 1, hash >= 0 ? hash : text.length());
        } catch (RuntimeException bad) {
            MalformedURLException malformed = new MalformedURLException(bad.getMessage());
            malformed.initCause(bad);
            throw malformed;
        }
        checkHost();
    }

    private static String trimmed(String spec) throws MalformedURLException {
        if (spec == null) {
            throw new MalformedURLException();
        }
        String text = spec.trim();
        return inLowerCase(text.substring(0, Math.min(4, text.length()))).equals("url:") ? text.substring(4) : text;
    }

    private static String protocolOf(URL context, String spec) throws MalformedURLException {
        String text = trimmed(spec);
        int colon = protocolEnd(text);
        if (colon < 0 && context == null) {
            throw new MalformedURLException("no protocol: ".concat(spec));
        }
        return colon < 0 ? context.protocol : inLowerCase(text.substring(0, colon));
    }

    /** The handler of a resource's URL serves one place, which a spec leaves by naming its protocol. */
    private static URLStreamHandler handlerFor(URL context, String spec) throws MalformedURLException {
        String protocol = protocolOf(context, spec);
        if (context == null || !protocol.equals(context.protocol)) {
            return handlerOf(protocol);
        }
        boolean isBound = context.handler instanceof ArchiveFiles || context.handler instanceof JarFilesOfLoader;
        return isBound && protocolEnd(trimmed(spec)) >= 0 ? handlerOf(protocol) : context.handler;
    }

    /**
     * A URL with this one's handler, or null if the spec has another protocol. Unlike a constructor, it does not bring
     * the file system into the image of a program that only loads from its resources.
     */
    URL resolve(String spec) throws MalformedURLException {
        return protocolOf(this, spec).equals(protocol) ? new URL(handler, this, trimmed(spec)) : null;
    }

    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file);
    }

    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        this(protocol, host, port, file, null);
    }

    public URL(String protocol, String host, int port, String file, URLStreamHandler handler)
            throws MalformedURLException {
        this.protocol = inLowerCase(Objects.requireNonNull(protocol));
        this.handler = handler != null ? handler : handlerOf(this.protocol);
        if (host != null) {
            if (port < -1) {
                throw new MalformedURLException("Invalid port number :" + port);
            }
            this.host = host.indexOf(':') >= 0 && !host.startsWith("[") ? "[" + host + "]" : host;
            this.port = port;
            authority = port == -1 ? this.host : this.host + ":" + port;
        }
        int hash = file.indexOf('#');
        ref = hash < 0 ? null : file.substring(hash + 1);
        setFile(hash < 0 ? file : file.substring(0, hash));
        checkHost();
    }

    /** A program's own handler is the judge of its hosts. */
    private void checkHost() throws MalformedURLException {
        boolean isBuiltIn = handler instanceof NetworkProtocol || handler instanceof ArchiveFiles
                || handler instanceof VolumeFiles;
        for (int i = 0; isBuiltIn && host != null && i < host.length(); i++) {
            char c = host.charAt(i);
            if (c < ' ' || c == 0x7f || c == '/') {
                throw new MalformedURLException("Illegal character found in host: "
                        + (c == '/' ? "'/'" : "control char (code=" + (int) c + ")"));
            }
        }
    }

    URL(URLStreamHandler handler, String protocol, String file) {
        this.handler = handler;
        this.protocol = protocol;
        host = "";
        setFile(file);
    }

    /** Not in Java SE. It spares a sealed image the handlers that the constructors may choose. */
    public static URL inArchive(String file) {
        return new URL(new ArchiveFiles(), "file", file);
    }

    public static synchronized void setURLStreamHandlerFactory(URLStreamHandlerFactory chosen) {
        if (Vm.manager != null) {
            Vm.manager.checkSetFactory();
        }
        if (factory != null) {
            throw new Error("factory already defined");
        }
        factory = chosen;
    }

    private static URLStreamHandler handlerOf(String protocol) throws MalformedURLException {
        URLStreamHandler given = factory != null ? factory.createURLStreamHandler(protocol) : null;
        if (given != null) {
            return given;
        }
        if (!makesNoneLocal && protocol.equals("file")) {
            return VolumeFiles.IS_WANTED ? new VolumeFiles() : new ArchiveFiles();
        }
        if (!makesNoneLocal && protocol.equals("jar")) {
            return new JarFiles();
        }
        URLStreamHandler network = NetworkProtocol.named(protocol);
        if (network == null) {
            throw new MalformedURLException("unknown protocol: ".concat(protocol));
        }
        return network;
    }

    /** Where the colon after a protocol is, or -1. */
    private static int protocolEnd(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (i == 0 ? !Escapes.isLetter(c) : !Escapes.isPlain(c, "+-.")) {
                return c == ':' && i > 0 ? i : -1;
            }
        }
        return -1;
    }

    /** Protocols and hosts are ASCII, which spares the Unicode tables. */
    static String inLowerCase(String text) {
        for (char letter = 'A'; text != null && letter <= 'Z'; letter++) {
            text = text.replace(letter, (char) (letter - 'A' + 'a'));
        }
        return text;
    }

    private void inherit(URL context) {
        host = context.host;
        port = context.port;
        authority = context.authority;
        userInfo = context.userInfo;
        path = context.path;
        query = context.query;
    }

    /** A file that is given by itself has its query after its last question mark. */
    void setFile(String file) {
        setFile(file, file.lastIndexOf('?'));
    }

    void setFile(String file, int mark) {
        query = mark < 0 ? null : file.substring(mark + 1);
        path = mark < 0 ? file : file.substring(0, mark);
    }

    URLStreamHandler handler() {
        return handler;
    }

    public String getProtocol() {
        return protocol;
    }

    public String getAuthority() {
        return authority;
    }

    public String getUserInfo() {
        return userInfo;
    }

    public String getHost() {
        return host;
    }

    public int getPort() {
        return port;
    }

    public int getDefaultPort() {
        return handler.getDefaultPort();
    }

    public String getPath() {
        return path;
    }

    public String getQuery() {
        return query;
    }

    public String getFile() {
        return query == null ? path : path + "?" + query;
    }

    public String getRef() {
        return ref;
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public URLConnection openConnection() throws IOException {
        return handler.openConnection(this);
    }

    /** Only {@link Proxy#NO_PROXY} is supported. */
    public URLConnection openConnection(Proxy proxy) throws IOException {
        if (proxy == null) {
            throw new IllegalArgumentException("proxy can not be null");
        }
        if (proxy.type() != Proxy.Type.DIRECT) {
            throw new UnsupportedOperationException("Barebean cannot connect through a proxy; use Proxy.NO_PROXY");
        }
        return openConnection();
    }

    public InputStream openStream() throws IOException {
        return openConnection().getInputStream();
    }

    public Object getContent() throws IOException {
        return openConnection().getContent();
    }

    public boolean sameFile(URL other) {
        return handler.sameFile(this, other);
    }

    public boolean equals(Object other) {
        return other instanceof URL that && handler.equals(this, that);
    }

    public int hashCode() {
        return handler.hashCode(this);
    }

    public String toExternalForm() {
        return handler.toExternalForm(this);
    }

    public String toString() {
        return toExternalForm();
    }
}
