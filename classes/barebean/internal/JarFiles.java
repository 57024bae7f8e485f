package barebean.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** The jar: protocol, whose URLs read jar:LOCATION!/ENTRY. */
public final class JarFiles extends URLStreamHandler {
    /** The JAR of this handler's URLs, if it is open already. Its location may have a private handler. */
    private final JarReader jar;
    private final String location;

    public JarFiles() {
        this(null, null);
    }

    public JarFiles(JarReader jar, String location) {
        this.jar = jar;
        this.location = location;
    }

    protected void parseURL(URL url, String spec, int start, int limit) {
        String base = url.getPath();
        if (base != null && spec.startsWith("/", start)) {
            String root = base.substring(0, base.indexOf("!/") + 1);
            setURL(url, "jar", "", -1, null, null, root.concat(spec.substring(start, limit)), null,
                    url.getRef());
        } else if (base != null && spec.isEmpty()) {
            super.parseURL(url, ".", 0, 1);
        } else {
            super.parseURL(url, spec, start, limit);
        }
        if (!url.getFile().contains("!/")) {
            throw new IllegalArgumentException("no !/ in spec");
        }
    }

    protected URLConnection openConnection(URL whole) throws IOException {
        String file = whole.getFile();
        int separator = file.lastIndexOf("!/");
        if (separator < 0) {
            throw new MalformedURLException("no !/ found in url spec:".concat(file));
        }
        String outer = file.substring(0, separator);
        return new StreamConnection(whole) {
            InputStream open() throws IOException {
                String name = UrlPaths.decode(file.substring(separator + 2));
                InputStream found = (outer.equals(location) ? jar : new JarReader(new URL(outer))).open(name);
                if (found == null) {
                    throw new FileNotFoundException("JAR entry " + name + " not found in " + outer);
                }
                return found;
            }
        };
    }
}
