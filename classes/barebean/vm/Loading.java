package barebean.vm;

/** Loading through a loader that the program made (JVMS 5.3.2). */
public final class Loading {
    private Loading() {}

    /** The VM pushes this frame, and reads both arguments from it to see a class wait for itself. */
    static void load(ClassLoader loader, String internalName) {
        String name = internalName.replace('/', '.');
        try {
            Class<?> found = ask(loader, name);
            if (!accept(loader, name, found)) {
                throw new NoClassDefFoundError(internalName);
            }
        } catch (ClassNotFoundException missing) {
            NoClassDefFoundError error = new NoClassDefFoundError(internalName);
            error.initCause(missing);
            throw error;
        }
    }

    /** Returns the loader's lasting answer for a name, asking only if it has given none. Null if unfit. */
    public static Class<?> find(ClassLoader loader, String name) throws ClassNotFoundException {
        Class<?> found = recorded(loader, name.replace('.', '/'));
        if (found != null) {
            return found;
        }
        found = ask(loader, name);
        return accept(loader, name, found) ? found : null;
    }

    private static Class<?> ask(ClassLoader loader, String name) throws ClassNotFoundException {
        if (loader.isRegisteredAsParallelCapable()) {
            return loader.loadClass(name);
        }
        synchronized (loader) {
            Class<?> meanwhile = recorded(loader, name.replace('.', '/'));
            return meanwhile != null ? meanwhile : loader.loadClass(name);
        }
    }

    private static boolean accept(ClassLoader loader, String name, Class<?> found) {
        boolean fits =
                found != null && !found.isPrimitive() && !found.isArray() && found.getName().equals(name);
        if (fits) {
            record(loader, found);
        }
        return fits;
    }

    /** Defines a class from a copy of the bytes. The name may be null. */
    public static native Class<?> define(ClassLoader loader, String internalName, byte[] bytes, int offset,
            int length) throws LinkageError;

    /** Returns the class that the loader has defined or answered with under a name, or null. */
    public static native Class<?> recorded(ClassLoader loader, String internalName);

    private static native void record(ClassLoader loader, Class<?> type);
}
