package java.lang;

import barebean.internal.ArchiveInputStream;
import barebean.internal.Guard;
import barebean.internal.UrlQueue;
import barebean.internal.security.Domains;
import barebean.vm.Frames;
import barebean.vm.Loading;
import barebean.vm.Vm;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The library's own class files are not resources, and assertions are set for all loaders by -ea. */
public abstract class ClassLoader {
    /** Spares most programs from loading ParallelLoaders. */
    private static boolean anyIsParallel;

    // vm/runtime/loaders/custom.h mirrors the first field, and barebean.internal.security.Domains uses the second.
    private final String name;
    private Object domains;
    private final ClassLoader parent;
    private final boolean isParallel = anyIsParallel && ParallelLoaders.includes(getClass());
    private Package packages;

    protected ClassLoader() {
        this(getSystemClassLoader());
    }

    protected ClassLoader(ClassLoader parent) {
        this(null, parent);
    }

    protected ClassLoader(String name, ClassLoader parent) {
        if (name != null && name.isEmpty()) {
            throw new IllegalArgumentException("name must be non-empty or null");
        }
        if (Vm.manager != null && getClass() != BuiltInLoader.class) {
            Vm.manager.checkCreateClassLoader();
        }
        this.name = name;
        this.parent = parent;
    }

    public static ClassLoader getSystemClassLoader() {
        ClassLoader loader = BuiltInLoader.application();
        return Vm.manager == null ? loader : Guard.checkLoader(Frames.caller(), loader);
    }

    public static ClassLoader getPlatformClassLoader() {
        ClassLoader loader = BuiltInLoader.application().getParent();
        return Vm.manager == null ? loader : Guard.checkLoader(Frames.caller(), loader);
    }

    public static URL getSystemResource(String path) {
        return getSystemClassLoader().getResource(path);
    }

    public static Enumeration<URL> getSystemResources(String path) throws IOException {
        return getSystemClassLoader().getResources(path);
    }

    public static InputStream getSystemResourceAsStream(String path) {
        return ArchiveInputStream.open(Objects.requireNonNull(path), 0);
    }

    protected static boolean registerAsParallelCapable() {
        anyIsParallel = true;
        return ParallelLoaders.register(Frames.caller());
    }

    public final boolean isRegisteredAsParallelCapable() {
        return isParallel || this instanceof BuiltInLoader;
    }

    public String getName() {
        return name;
    }

    public final ClassLoader getParent() {
        return Vm.manager == null ? parent : Guard.checkLoader(Frames.caller(), parent);
    }

    public Class<?> loadClass(String className) throws ClassNotFoundException {
        return loadClass(className, false);
    }

    protected Class<?> loadClass(String className, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(className)) {
            Class<?> found = findLoadedClass(className);
            if (found == null) {
                found = delegate(className);
            }
            if (found == null) {
                found = findClass(className);
            }
            if (resolve) {
                resolveClass(found);
            }
            return found;
        }
    }

    private Class<?> delegate(String className) {
        try {
            return parent != null ? parent.loadClass(className, false) : findBootstrap(className);
        } catch (ClassNotFoundException notInParent) {
            return null;
        }
    }

    /** Interning gives each name one lock, which lasts only while some thread has it. */
    protected Object getClassLoadingLock(String className) {
        return isParallel ? (System.identityHashCode(this) + " loads ".concat(className)).intern() : this;
    }

    protected Class<?> findClass(String className) throws ClassNotFoundException {
        throw new ClassNotFoundException(className);
    }

    protected final Class<?> findSystemClass(String className) throws ClassNotFoundException {
        return getSystemClassLoader().loadClass(className);
    }

    protected final Class<?> findLoadedClass(String className) {
        return className != null && isBinaryName(className)
                ? Loading.recorded(this, className.replace('.', '/'))
                : null;
    }

    /** A class is linked when first used, as on OpenJDK. */
    protected final void resolveClass(Class<?> type) {
        Objects.requireNonNull(type);
    }

    @Deprecated
    protected final Class<?> defineClass(byte[] bytes, int offset, int length) throws ClassFormatError {
        return defineClass(null, bytes, offset, length);
    }

    protected final Class<?> defineClass(String className, byte[] bytes, int offset, int length)
            throws ClassFormatError {
        Class<?> type = define(className, bytes, offset, length);
        packageOf(type);
        return type;
    }

    protected final Class<?> defineClass(
            String className, byte[] bytes, int offset, int length, ProtectionDomain domain) throws ClassFormatError {
        if (domain == null) {
            return defineClass(className, bytes, offset, length);
        }
        Domains table = Domains.of(this);
        Domains.Assignment assignment = table.begin(className, domain);
        Class<?> type = null;
        try {
            type = define(className, bytes, offset, length);
        } finally {
            table.finish(assignment, type);
        }
        packageOf(type);
        return type;
    }

    private Class<?> define(String className, byte[] bytes, int offset, int length) {
        if (className != null && !isBinaryName(className)) {
            throw new NoClassDefFoundError("IllegalName: ".concat(className));
        }
        if (className != null && className.startsWith("java.")) {
            throw new SecurityException(
                    "Prohibited package name: ".concat(className.substring(0, className.lastIndexOf('.'))));
        }
        if (offset < 0 || length < 0 || length > bytes.length - offset) {
            throw new ArrayIndexOutOfBoundsException(
                    length + " bytes from " + offset + " are out of bounds for length " + bytes.length);
        }
        return Loading.define(
                this, className == null ? null : className.replace('.', '/'), bytes, offset, length);
    }

    public URL getResource(String path) {
        Objects.requireNonNull(path);
        URL found = parent != null ? parent.getResource(path) : null;
        return found != null ? found : findResource(path);
    }

    public Enumeration<URL> getResources(String path) throws IOException {
        Objects.requireNonNull(path);
        UrlQueue found = new UrlQueue();
        if (parent != null) {
            found.addAll(parent.getResources(path));
        }
        found.addAll(findResources(path));
        return found;
    }

    public Stream<URL> resources(String path) {
        try {
            return Collections.list(getResources(path)).stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public InputStream getResourceAsStream(String path) {
        URL found = getResource(path);
        try {
            return found != null ? found.openStream() : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    protected URL findResource(String path) {
        return null;
    }

    protected Enumeration<URL> findResources(String path) throws IOException {
        return new UrlQueue();
    }

    protected Package definePackage(String packageName, String specificationTitle,
            String specificationVersion, String specificationVendor, String title, String version,
            String vendor, URL sealBase) {
        Package made = new Package(Objects.requireNonNull(packageName),
                new String[] {specificationTitle, specificationVersion, specificationVendor, title, version,
                        vendor});
        if (add(made) != made) {
            throw new IllegalArgumentException(packageName);
        }
        return made;
    }

    public final Package getDefinedPackage(String packageName) {
        Objects.requireNonNull(packageName);
        Package each = packages;
        while (each != null && !each.getName().equals(packageName)) {
            each = each.next;
        }
        return each;
    }

    public final Package[] getDefinedPackages() {
        List<Package> all = new ArrayList<>();
        for (Package each = packages; each != null; each = each.next) {
            all.add(each);
        }
        return all.toArray(new Package[0]);
    }

    @Deprecated
    protected Package getPackage(String packageName) {
        Package found = getDefinedPackage(packageName);
        return found != null || parent == null ? found : parent.getPackage(packageName);
    }

    /** The platform loader holds the bootstrap loader's packages too. */
    static Package packageOf(Class<?> type) {
        ClassLoader loader = of(type);
        return (loader != null ? loader : getPlatformClassLoader())
                .add(new Package(type.getPackageName(), null));
    }

    /** Returns the package of that name, which is this one unless another came first. */
    private Package add(Package made) {
        synchronized (Package.class) {
            Package earlier = getDefinedPackage(made.getName());
            if (earlier != null) {
                return earlier;
            }
            made.next = packages;
            packages = made;
            return made;
        }
    }

    static boolean isBinaryName(String className) {
        return className.indexOf('/') < 0 && !className.startsWith("[");
    }

    static ClassLoader of(Class<?> type) {
        if (!isInLibrary(type)) {
            Object definer = definerOf(type);
            return definer != null ? (ClassLoader) definer : getSystemClassLoader();
        }
        return isBootstrap(type.getName()) ? null : getPlatformClassLoader();
    }

    /** Which of the two loaders a class of the library belongs to. Those of Java SE are divided as in OpenJDK. */
    private static boolean isBootstrap(String className) {
        return className.startsWith("java") && !className.startsWith("java.net.http.");
    }

    /** What Class.forName finds through a loader, which is null for the bootstrap loader. */
    static Class<?> find(ClassLoader loader, String className) throws ClassNotFoundException {
        if (loader == null || !isBinaryName(className)) {
            return findBootstrap(className);
        }
        return loader instanceof BuiltInLoader ? loader.loadClass(className)
                                               : Loading.find(loader, className);
    }

    private static Class<?> findBootstrap(String className) {
        return isBootstrap(className) ? findBuiltIn(className, false) : null;
    }

    /** A class of the library, or also of the application; null if there is none. */
    static Class<?> findBuiltIn(String className, boolean inApplication) {
        if (className.indexOf('/') >= 0 || className.startsWith("barebean.vm.")
                || className.startsWith("barebean.internal.")) {
            return null;
        }
        String internalName = className.replace('.', '/');
        try {
            return loadBuiltIn(internalName, inApplication);
        } catch (NoClassDefFoundError missing) {
            // A missing supertype is an error still.
            if (internalName.equals(missing.getMessage())) {
                return null;
            }
            throw missing;
        }
    }

    private static native boolean isInLibrary(Class<?> type);

    /** Null for the built-in loaders. */
    private static native Object definerOf(Class<?> type);

    private static native Class<?> loadBuiltIn(String internalName, boolean inApplication)
            throws NoClassDefFoundError;
}
