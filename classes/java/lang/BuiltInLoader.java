package java.lang;

import barebean.internal.ArchiveFiles;
import barebean.internal.UrlQueue;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;

/** The platform loader, which answers for the library, and the application loader, which reads the archive. */
final class BuiltInLoader extends ClassLoader {
    private static ClassLoader application;

    private BuiltInLoader(String name, ClassLoader parent) {
        super(name, parent);
    }

    /** Not made by an initializer, which one OutOfMemoryError would spoil for good. */
    static ClassLoader application() {
        if (application == null) {
            synchronized (BuiltInLoader.class) {
                if (application == null) {
                    application = new BuiltInLoader("app", new BuiltInLoader("platform", null));
                }
            }
        }
        return application;
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = name.startsWith("[") ? null : findBuiltIn(name, this == application);
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }

    public InputStream getResourceAsStream(String path) {
        return this == application ? getSystemResourceAsStream(path) : null;
    }

    protected URL findResource(String path) {
        return this == application ? ArchiveFiles.find(path, 0) : null;
    }

    protected Enumeration<URL> findResources(String path) {
        UrlQueue found = new UrlQueue();
        URL next;
        for (int i = 0; this == application && (next = ArchiveFiles.find(path, i)) != null; i++) {
            found.add(next);
        }
        return found;
    }
}
