package java.lang;

import barebean.internal.Guard;
import barebean.internal.Shutdown;
import barebean.vm.Vm;
import java.io.ConsolePrintStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

/** A board has no environment and no calendar: both clocks count from reset. */
public final class System {
    // These are not final, since the VM has no way to change a final field.
    public static InputStream in = new ConsoleInputStream();
    public static PrintStream out = new ConsolePrintStream(false);
    public static PrintStream err = new ConsolePrintStream(true);
    /** The firmware is the runtime, the VM and the operating system at once, and every folder is the root. */
    private static final String DEFAULT_PROPERTIES = "file.encoding=UTF-8;native.encoding=UTF-8;"
            + "file.separator=/;path.separator=:;line.separator=\n;"
            + "java.version=17;java.version.date=2021-09-14;java.class.version=61.0;"
            + "java.vendor=Barebean;java.vendor.url=;java.runtime.name=Barebean;java.runtime.version=17;"
            + "java.specification.name=Java Platform API Specification;"
            + "java.specification.vendor=Oracle Corporation;java.specification.version=17;"
            + "java.vm.specification.name=Java Virtual Machine Specification;"
            + "java.vm.specification.vendor=Oracle Corporation;java.vm.specification.version=17;"
            + "java.vm.name=Barebean;java.vm.vendor=Barebean;java.vm.version=17;java.vm.info=;"
            + "os.name=Barebean;os.version=17;os.arch=arm;sun.arch.data.model=32;sun.cpu.endian=little;"
            + "java.home=/;java.class.path=;java.library.path=;java.io.tmpdir=/;"
            + "user.name=barebean;user.home=/;user.dir=/;user.language=en;";

    /** Null until the program asks for the whole table or changes it. */
    private static Properties properties;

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

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }

    public static native void arraycopy(Object source, int sourceStart, Object target, int targetStart,
            int length) throws NullPointerException, ArrayStoreException, ArrayIndexOutOfBoundsException;

    public static native int identityHashCode(Object object);

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        checkKey(key);
        if (Vm.manager != null) {
            Vm.manager.checkPropertyAccess(key);
        }
        if (properties != null) {
            return properties.getProperty(key);
        }
        for (int i = Vm.propertyCount() - 1; i >= 0; i--) {
            if (launchProperty(i, 0).equals(key)) {
                return launchProperty(i, 1);
            }
        }
        for (int start = 0; start < DEFAULT_PROPERTIES.length();) {
            int sign = DEFAULT_PROPERTIES.indexOf('=', start);
            int end = DEFAULT_PROPERTIES.indexOf(';', sign);
            if (sign - start == key.length() && DEFAULT_PROPERTIES.startsWith(key, start)) {
                return DEFAULT_PROPERTIES.substring(sign + 1, end);
            }
            start = end + 1;
        }
        return null;
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value != null ? value : fallback;
    }

    public static String setProperty(String key, String value) {
        checkKey(key);
        Guard.checkPropertyWrite(key);
        return (String) table().setProperty(key, value);
    }

    public static String clearProperty(String key) {
        checkKey(key);
        Guard.checkPropertyWrite(key);
        return (String) table().remove(key);
    }

    public static Properties getProperties() {
        if (Vm.manager != null) {
            Vm.manager.checkPropertiesAccess();
        }
        return table();
    }

    private static synchronized Properties table() {
        if (properties == null) {
            Properties table = new Properties();
            for (String entry : StringSplitter.split(DEFAULT_PROPERTIES, ';', 0)) {
                int sign = entry.indexOf('=');
                table.setProperty(entry.substring(0, sign), entry.substring(sign + 1));
            }
            for (int i = 0; i < Vm.propertyCount(); i++) {
                table.setProperty(launchProperty(i, 0), launchProperty(i, 1));
            }
            properties = table;
        }
        return properties;
    }

    public static void setProperties(Properties table) {
        if (Vm.manager != null) {
            Vm.manager.checkPropertiesAccess();
        }
        properties = table;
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

    /** Part 0 is the key, and part 1 the value. */
    private static String launchProperty(int index, int part) {
        return Vm.argument(Vm.argumentCount() + 2 * index + part);
    }

    private static void checkKey(String key) {
        if (Objects.requireNonNull(key, "key can't be null").isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
    }
}
