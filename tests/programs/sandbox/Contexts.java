import java.security.AccessControlContext;
import java.security.AccessControlException;
import java.security.AccessController;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.security.ProtectionDomain;
import java.util.Random;

/** Seeded nests of doPrivileged, contexts and threads, in an application that confines parts of itself. */
@SuppressWarnings("removal")
public class Contexts {
    static final Permission[] RIGHTS = {new RuntimePermission("a"), new RuntimePermission("b"),
            new RuntimePermission("c"), new RuntimePermission("d")};
    static final Random RANDOM = new Random(6);

    static class Recording extends SecurityManager {
        boolean isQuiet = true;

        @Override
        public void checkPermission(Permission permission) {
            if (!isQuiet) {
                System.out.println("asked for " + permission + " by " + getClassContext()[0].getName());
            }
            super.checkPermission(permission);
        }
    }

    static AccessControlContext allowing(int bits) {
        Permissions granted = new Permissions();
        for (int i = 0; i < RIGHTS.length; i++) {
            if ((bits >> i & 1) != 0) {
                granted.add(RIGHTS[i]);
            }
        }
        return new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, granted)});
    }

    /** The rights that hold here, by a direct check and then through a snapshot. */
    static String rights() {
        AccessControlContext snapshot = AccessController.getContext();
        String text = "";
        for (int i = 0; i < 2 * RIGHTS.length; i++) {
            Permission right = RIGHTS[i % RIGHTS.length];
            try {
                if (i < RIGHTS.length) {
                    AccessController.checkPermission(right);
                } else {
                    snapshot.checkPermission(right);
                }
                text += right.getName();
            } catch (AccessControlException e) {
                text += e.getPermission() == right ? "-" : "?";
            }
        }
        return text;
    }

    static String nest(int depth) {
        if (depth == 0) {
            return " " + rights();
        }
        PrivilegedAction<String> inner = () -> nest(depth - 1);
        int bits = RANDOM.nextInt(16) | RANDOM.nextInt(16);
        Permission limit = RIGHTS[RANDOM.nextInt(RIGHTS.length)];
        switch (RANDOM.nextInt(7)) {
        case 0:
            return "p" + AccessController.doPrivileged(inner);
        case 1:
            return "s" + AccessController.doPrivileged(inner, AccessController.getContext());
        case 2:
            return "l" + AccessController.doPrivileged(inner, null, limit);
        case 3:
            return "m" + AccessController.doPrivileged(inner, allowing(bits), limit);
        case 4:
            return "t" + inThread(inner);
        default:
            return "c" + AccessController.doPrivileged(inner, allowing(bits));
        }
    }

    static String inThread(PrivilegedAction<String> action) {
        String[] result = new String[1];
        Thread thread = new Thread(() -> result[0] = action.run());
        thread.start();
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        return result[0];
    }

    public static void main(String[] args) {
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return true;
            }
        });
        Recording manager = new Recording();
        System.out.println(System.getSecurityManager());
        System.setSecurityManager(manager);
        System.out.println(System.getSecurityManager() == manager);
        for (int round = 0; round < 60; round++) {
            System.out.println(nest(1 + round % 4));
        }
        try {
            AccessController.doPrivileged((PrivilegedExceptionAction<Void>) () -> {
                throw new java.io.IOException("checked");
            }, allowing(0));
        } catch (PrivilegedActionException e) {
            System.out.println(e.getException() + " " + rights());
        }
        PrivilegedAction<Void> exit = () -> {
            System.exit(3);
            return null;
        };
        manager.isQuiet = false;
        System.getProperty("some.key");
        System.setOut(System.out);
        try {
            AccessController.doPrivileged(exit, allowing(15));
        } catch (SecurityException e) {
            System.out.println(e);
        }
        System.exit(4);
    }
}
