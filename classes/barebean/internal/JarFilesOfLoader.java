package barebean.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** The jar: URLs of one JAR that a loader holds open. Its location may have a private handler. */
public final class JarFilesOfLoader extends JarFiles {
    private final JarReader jar;
    private final URL location;

    public JarFilesOfLoader(JarReader jar, URL location) {
        this.jar = jar;
        this.location = location;
    }

    @Override
    public URL locate(String outer) throws IOException {
        if (!outer.equals(location.toString())) {
            throw new FileNotFoundException(outer + " is outside " + location);
        }
        return location;
    }

    /** A URL outlasts its loader. */
    @Override
    InputStream openEntry(URL outer, String name) throws IOException {
        if (jar.isClosed()) {
            return super.openEntry(outer, name);
        }
        jar.checkAccess();
        WebFiles.checkAccess(outer);
        return jar.open(name);
    }
}
