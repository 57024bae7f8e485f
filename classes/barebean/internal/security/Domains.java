package barebean.internal.security;

import barebean.internal.Guard;
import barebean.internal.reflect.Raw;
import java.security.AllPermission;
import java.security.CodeSource;
import java.security.Permission;
import java.security.Permissions;
import java.security.ProtectionDomain;

/** The protection domains of one loader's classes. */
public final class Domains {
    /** For the classes that were given none; made on first use. */
    private ProtectionDomain common;
    private Assignment assignments;

    /** It is listed before its class is defined, so that the class never runs in another domain. */
    public static final class Assignment {
        private final ProtectionDomain domain;
        /** The class's name, or null for any, until it is the class. */
        private Object subject;
        private Assignment next;

        private Assignment(String name, ProtectionDomain domain) {
            subject = name;
            this.domain = domain;
        }
    }

    /** Null for the library, which may do anything. */
    public static ProtectionDomain of(Class<?> type) {
        while (type.isArray()) {
            type = type.getComponentType();
        }
        if (Raw.isLibrary(type)) {
            return null;
        }
        ClassLoader loader = type.getClassLoader();
        return of(loader).find(loader, type);
    }

    /** What Class.getProtectionDomain shows. */
    public static ProtectionDomain shown(Class<?> type) {
        Guard.checkRuntime("getProtectionDomain");
        ProtectionDomain domain = of(type);
        return domain != null ? domain : new ProtectionDomain(null, only(new AllPermission()));
    }

    public static synchronized Domains of(ClassLoader loader) {
        Domains domains = (Domains) held(loader);
        if (domains == null) {
            domains = new Domains();
            hold(loader, domains);
        }
        return domains;
    }

    public synchronized Assignment begin(String name, ProtectionDomain domain) {
        Assignment assignment = new Assignment(name, domain);
        assignment.next = assignments;
        assignments = assignment;
        return assignment;
    }

    /** The class is null if it could not be defined. */
    public synchronized void finish(Assignment assignment, Class<?> type) {
        assignment.subject = type;
        if (type == null && assignments == assignment) {
            assignments = assignment.next;
        }
        for (Assignment each = assignments; type == null && each != null; each = each.next) {
            each.next = each.next == assignment ? assignment.next : each.next;
        }
    }

    private synchronized ProtectionDomain find(ClassLoader loader, Class<?> type) {
        ProtectionDomain unfinished = null;
        for (Assignment each = assignments; each != null; each = each.next) {
            if (each.subject == type) {
                return each.domain;
            } else if (each.subject == null) {
                // Until a class that came without a name is defined, nobody knows whether it is this one.
                unfinished = new ProtectionDomain(null, null);
            } else if (each.subject instanceof String name && name.equals(type.getName())) {
                unfinished = each.domain;
            }
        }
        if (unfinished == null && common == null) {
            boolean mayExit = loader == ClassLoader.getSystemClassLoader();
            common = new ProtectionDomain(
                    new CodeSource(null, null), mayExit ? only(new RuntimePermission("exitVM")) : null, loader, null);
        }
        return unfinished != null ? unfinished : common;
    }

    private static Permissions only(Permission permission) {
        Permissions permissions = new Permissions();
        permissions.add(permission);
        return permissions;
    }

    /** These reach the loader's private field. */
    private static native Object held(ClassLoader loader);

    private static native void hold(ClassLoader loader, Object domains);
}
