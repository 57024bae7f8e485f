// test: skip sealed stress
import java.io.IOException;
import java.io.InputStream;
import java.security.AccessController;
import java.security.Permission;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.function.BooleanSupplier;

/** Inlining and compiling a method neither hides its class from an access check nor shows another's in its place. */
@SuppressWarnings("removal")
public class Main extends ClassLoader {
    private static final int CALLS = 3000;
    private static final Permission RIGHT = new RuntimePermission("right");
    private static int calls;

    /** Checks only now and then, so that the calls are hot long before the last check. */
    public static boolean hasRight() {
        try {
            if (++calls % 500 == 0) {
                AccessController.checkPermission(RIGHT);
                return true;
            }
            return false;
        } catch (SecurityException denied) {
            return false;
        }
    }

    public static boolean lendsRight() {
        return AccessController.doPrivileged((PrivilegedAction<Boolean>) Main::hasRight);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.equals("Guest")) {
            return super.loadClass(name, resolve);
        }
        try (InputStream in = Main.class.getResourceAsStream("Guest.class")) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    public static void main(String[] args) throws Exception {
        ClassLoader own = Main.class.getClassLoader();
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return domain.getClassLoader() == own;
            }
        });
        System.setSecurityManager(new SecurityManager());
        for (BooleanSupplier way : (BooleanSupplier[]) new Main().loadClass("Guest").getMethod("ways").invoke(null)) {
            int allowed = 0;
            for (int i = 0; i < CALLS; i++) {
                allowed += way.getAsBoolean() ? 1 : 0;
            }
            System.out.println(allowed);
        }
    }
}
