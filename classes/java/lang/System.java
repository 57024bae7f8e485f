package java.lang;

import barebean.internal.Guard;
import barebean.internal.Shutdown;
import barebean.vm.Brief;
import barebean.vm.Leaf;
import barebean.vm.Vm;
import java.io.ConsolePrintStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

/** A board has no environment. Until {@link barebean.WallClock} is set, both clocks count from its start. */
public final class System {
    // These are not final, since the VM has no way to change a final field.
    public static InputStream in = new ConsoleInputStream();
    public static PrintStream out = new ConsolePrintStream(false);
    public static PrintStream err = new ConsolePrintStream(true);

    private System() {}

    public static void setIn(InputStream stream) {
        if (Vm.manager != null) {
            Guard.checkRuntime("setIO");
        }
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        if (Vm.manager != null) {
            Guard.checkRuntime("setIO");
        }
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        if (Vm.manager != null) {
            Guard.checkRuntime("setIO");
        }
        err = stream;
    }

    public static native long nanoTime();

    public static native long currentTimeMillis();

    @Brief(writes = true)
    public static native void arraycopy(Object source, int sourceStart, Object target, int targetStart,
            int length) throws NullPointerException, ArrayStoreException, ArrayIndexOutOfBoundsException;

    @Leaf
    public static native int identityHashCode(Object object);

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        checkKey(key);
        if (Vm.manager != null) {
            Vm.manager.checkPropertyAccess(key);
        }
        return SystemProperties.get(key);
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value != null ? value : fallback;
    }

    public static String setProperty(String key, String value) {
        checkKey(key);
        Guard.checkPropertyWrite(key);
        return SystemProperties.set(key, Objects.requireNonNull(value));
    }

    public static String clearProperty(String key) {
        checkKey(key);
        Guard.checkPropertyWrite(key);
        return SystemProperties.set(key, null);
    }

    public static Properties getProperties() {
        if (Vm.manager != null) {
            Vm.manager.checkPropertiesAccess();
        }
        return SystemProperties.all();
    }

    public static void setProperties(Properties table) {
        if (Vm.manager != null) {
            Vm.manager.checkPropertiesAccess();
        }
        SystemProperties.replace(table);
    }

    public static String getenv(String name) {
        Guard.checkRuntime("getenv.".concat(name));
        return null;
    }

    public static Map<String, String> getenv() {
        Guard.checkRuntime("getenv.*");
        return Collections.emptyMap();
    }

    public static void exit(int status) {
        if (Vm.manager != null) {
            Vm.manager.checkExit(status);
        }
        Shutdown.exit(status);
    }

    public static SecurityManager getSecurityManager() {
        return Vm.manager;
    }

    public static void setSecurityManager(SecurityManager manager) {
        SecurityManager.install(manager);
    }

    public static native void gc();

    /** Finalizers never run, so there is nothing to wait for. */
    public static void runFinalization() {}

    private static void checkKey(String key) {
        if (Objects.requireNonNull(key, "key can't be null").isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
    }
}
