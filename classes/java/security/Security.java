package java.security;

import barebean.vm.Vm;
import java.util.Hashtable;
import java.util.Objects;

/** Has the security properties, of which none is set at first. There are no providers. */
public final class Security {
    private static Hashtable<String, String> properties;

    private Security() {}

    private static void check(String action, String key) {
        Objects.requireNonNull(key);
        if (Vm.manager != null) {
            new SecurityPermission(action.concat(key)).checkGuard(null);
        }
    }

    public static String getProperty(String key) {
        check("getProperty.", key);
        return properties == null ? null : properties.get(key);
    }

    public static synchronized void setProperty(String key, String value) {
        check("setProperty.", key);
        if (properties == null) {
            properties = new Hashtable<>();
        }
        properties.put(key, value);
    }
}
