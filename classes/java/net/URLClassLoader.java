package java.net;

import barebean.internal.Guard;
import barebean.internal.JarFiles;
import barebean.internal.StreamConnection;
import barebean.internal.VolumeFiles;
import barebean.internal.WebFiles;
import barebean.vm.Vm;
import java.io.Closeable;
import java.io.FilePermission;
import java.io.IOException;
import java.io.InputStream;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;

/** JARs are not checked for signatures, and packages take no attributes from a manifest. */
public class URLClassLoader extends SecureClassLoader implements Closeable {
    static {
        registerAsParallelCapable();
    }

    private final List<URL> urls = new ArrayList<>();
    /** With a security manager, its URLs are read with the rights of its maker, whoever asks for a class. */
    private final AccessControlContext maker = Vm.manager == null ? null : AccessController.getContext();
    private OpenStreams streams;
    private ClassPathElement first;
    private boolean isClosed;

    public URLClassLoader(URL[] urls) {
        this(urls, getSystemClassLoader());
    }

    public URLClassLoader(URL[] urls, ClassLoader parent) {
        this(null, urls, parent);
    }

    public URLClassLoader(String name, URL[] urls, ClassLoader parent) {
        super(name, parent);
        for (URL url : urls) {
            append(Objects.requireNonNull(url));
        }
    }

    public static URLClassLoader newInstance(URL[] urls) {
        return new URLClassLoader(urls);
    }

    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) {
        return new URLClassLoader(urls, parent);
    }

    protected void addURL(URL url) {
        synchronized (urls) {
            if (url != null && !isClosed && !urls.contains(url)) {
                append(url);
            }
        }
    }

    private void append(URL url) {
        ClassPathElement added = new ClassPathElement(url);
        urls.add(url);
        ClassPathElement last = first;
        while (last != null && last.next != null) {
            last = last.next;
        }
        if (last == null) {
            first = added;
        } else {
            last.next = added;
        }
    }

    public URL[] getURLs() {
        synchronized (urls) {
            return urls.toArray(new URL[0]);
        }
    }

    /** Closes its JARs, and the files of the streams that getResourceAsStream gave. */
    public void close() throws IOException {
        Guard.checkRuntime("closeClassLoader");
        IOException failure = null;
        synchronized (urls) {
            isClosed = true;
            for (; first != null; first = first.next) {
                failure = close(first, failure);
            }
            for (; streams != null; streams = streams.next) {
                failure = close(streams.get(), failure);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Returns the first failure so far, which carries the later ones. */
    private static IOException close(Closeable open, IOException first) {
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException failure) {
            if (first == null) {
                return failure;
            }
            first.addSuppressed(failure);
        }
        return first;
    }

    public InputStream getResourceAsStream(String name) {
        InputStream in = super.getResourceAsStream(name);
        if (VolumeFiles.IS_WANTED && StreamConnection.holdsFile(in)) {
            synchronized (urls) {
                streams = new OpenStreams(in, streams);
            }
        }
        return in;
    }

    /**
     * Code from files may read its JAR, or all below its folder. Code from the web may connect to its host, and accept
     * from it. Either holds only if the loader's maker may do the same.
     */
    protected PermissionCollection getPermissions(CodeSource source) {
        PermissionCollection granted = super.getPermissions(source);
        try {
            Permission home = source.getLocation() == null ? null : rightsAt(source.getLocation());
            if (home != null) {
                if (maker != null) {
                    maker.checkPermission(home);
                }
                granted.add(home);
            }
        } catch (IOException | SecurityException ungranted) {
            // The code runs all the same, and cannot read its resources.
        }
        return granted;
    }

    private static Permission rightsAt(URL location) throws IOException {
        if (location.handler() instanceof NetworkProtocol) {
            return WebFiles.rightsOfCode(location.openConnection());
        }
        if (VolumeFiles.IS_WANTED && mayBeFile(location)
                && location.openConnection().getPermission() instanceof FilePermission read) {
            return read.getName().endsWith("/") ? new FilePermission(read.getName() + "-", "read") : read;
        }
        return null;
    }

    /** A program's own handler is not asked, and grants nothing. */
    private static boolean mayBeFile(URL url) {
        return url.handler() instanceof VolumeFiles || url.handler() instanceof JarFiles;
    }

    /** If a JAR or a server could not be read, the exception's cause says why. */
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (Vm.manager == null) {
            return read(name);
        }
        try {
            return AccessController.doPrivileged((PrivilegedExceptionAction<Class<?>>) () -> read(name), maker);
        } catch (PrivilegedActionException failure) {
            throw (ClassNotFoundException) failure.getCause();
        }
    }

    private Class<?> read(String name) throws ClassNotFoundException {
        ClassPathElement source;
        byte[] bytes;
        try {
            InputStream found = null;
            synchronized (urls) {
                String path = name.replace('.', '/').concat(".class");
                source = first;
                while (source != null && (found = source.open(path, first)) == null) {
                    source = source.next;
                }
            }
            if (found == null) {
                throw new ClassNotFoundException(name, firstFailure());
            }
            try (InputStream in = found) {
                bytes = in.readAllBytes();
            }
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
        return defineClass(name, bytes, 0, bytes.length, new CodeSource(source.base, null));
    }

    public URL findResource(String name) {
        List<URL> found = search(name, 1);
        return found.isEmpty() ? null : found.get(0);
    }

    public Enumeration<URL> findResources(String name) throws IOException {
        return Collections.enumeration(search(name, Integer.MAX_VALUE));
    }

    private List<URL> search(String name, int most) {
        if (Vm.manager == null) {
            return collect(name, most);
        }
        List<URL> found = AccessController.doPrivileged((PrivilegedAction<List<URL>>) () -> collect(name, most), maker);
        for (int i = found.size() - 1; i >= 0; i--) {
            if (isHidden(found.get(i))) {
                found.remove(i);
            }
        }
        return found;
    }

    /** A caller is not told of a file that it may not read. */
    private static boolean isHidden(URL url) {
        try {
            if (url.handler() instanceof NetworkProtocol) {
                WebFiles.checkAccess(url);
            } else if (mayBeFile(url)) {
                url.openStream().close();
            }
        } catch (SecurityException refusal) {
            return true;
        } catch (IOException unreadable) {
            // The caller will hear of that if it opens the URL.
        }
        return false;
    }

    private List<URL> collect(String name, int most) {
        List<URL> found = new ArrayList<>();
        synchronized (urls) {
            for (ClassPathElement each = first; each != null && found.size() < most; each = each.next) {
                URL url = each.find(name, first);
                if (url != null && !found.contains(url)) {
                    found.add(url);
                }
            }
        }
        return found;
    }

    private IOException firstFailure() {
        ClassPathElement each = first;
        while (each != null && each.failure == null) {
            each = each.next;
        }
        return each == null ? null : each.failure;
    }
}
