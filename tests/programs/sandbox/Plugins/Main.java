// test: skip sealed stress
import java.io.IOException;
import java.io.InputStream;
import java.security.AccessController;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.security.SecureClassLoader;
import java.security.cert.Certificate;
import java.util.PropertyPermission;
import java.util.function.Function;

/** A host that runs one class under loaders with different rights. */
@SuppressWarnings("removal")
public class Main {
    private static String secret = "the host's secret";

    static class Loader extends SecureClassLoader {
        private final Permissions granted = new Permissions();
        private final boolean isStatic;

        Loader(boolean isStatic, Permission... rights) {
            super(Main.class.getClassLoader());
            this.isStatic = isStatic;
            for (Permission right : rights) {
                granted.add(right);
            }
        }

        @Override
        protected PermissionCollection getPermissions(CodeSource source) {
            return granted;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("Guest")) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            return known != null ? known : AccessController.doPrivileged((PrivilegedAction<Class<?>>) () -> read(name));
        }

        private Class<?> read(String name) {
            try (InputStream in = Main.class.getResourceAsStream(name + ".class")) {
                byte[] bytes = in.readAllBytes();
                return isStatic ? defineClass(name, bytes, 0, bytes.length, new ProtectionDomain(null, granted))
                        : defineClass(name, bytes, 0, bytes.length, new CodeSource(null, (Certificate[]) null));
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }
    }

    public static String plainService() {
        return System.getProperty("host.key");
    }

    public static String privilegedService() {
        return AccessController.doPrivileged((PrivilegedAction<String>) Main::plainService);
    }

    public static String privilegedCallback(Function<String, String> callback) {
        return AccessController.doPrivileged((PrivilegedAction<String>) () -> callback.apply("host.key"));
    }

    static void run(String label, Loader loader) throws ReflectiveOperationException {
        System.out.println("== " + label);
        Class<?> guest = loader.loadClass("Guest");
        ProtectionDomain domain = guest.getProtectionDomain();
        System.out.println((domain.getPermissions() == loader.granted) + " " + (domain.getClassLoader() == loader));
        ((Runnable) guest.getConstructor().newInstance()).run();
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("host.key", "host value");
        ClassLoader own = Main.class.getClassLoader();
        Loader favoured = new Loader(false);
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return domain.getClassLoader() == own
                        || domain.getClassLoader() == favoured && permission instanceof PropertyPermission;
            }
        });
        System.setSecurityManager(new SecurityManager());
        run("nothing", new Loader(true));
        run("static rights", new Loader(true, new PropertyPermission("host.*", "read"),
                new RuntimePermission("accessDeclaredMembers"), new RuntimePermission("createClassLoader")));
        run("rights of a source", new Loader(false, new RuntimePermission("getClassLoader"),
                new RuntimePermission("accessDeclaredMembers"),
                new java.lang.reflect.ReflectPermission("suppressAccessChecks")));
        run("rights of the policy", favoured);
        System.out.println(secret + " " + String.class.getProtectionDomain().implies(new RuntimePermission("any")));
    }
}
