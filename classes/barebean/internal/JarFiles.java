package barebean.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.security.Permission;

/** The jar: protocol, whose URLs read jar:LOCATION!/ENTRY. */
public class JarFiles extends URLStreamHandler {
    public JarFiles() {}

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
                InputStream found = openEntry(locate(outer), name);
                if (found == null) {
                    throw new FileNotFoundException("JAR entry " + name + " not found in " + outer);
                }
                return found;
            }

            public Permission getPermission() throws IOException {
                return locate(outer).openConnection() instanceof StreamConnection own ? own.getPermission() : null;
            }
        };
    }

    /** The URL of the JAR itself, from the text before "!/". */
    public URL locate(String outer) throws IOException {
        return new URL(outer);
    }

    /** Null if there is no such entry. The JAR stays open as long as the stream needs it. */
    InputStream openEntry(URL location, String name) throws IOException {
        JarReader jar = JarReader.open(location);
        InputStream found = null;
        try {
            return found = jar.open(name);
        } finally {
            if (found instanceof JarEntryStream entry) {
                entry.ownsJar = true;
            } else {
                jar.close();
            }
        }
    }
}
