package java.security;

import java.net.SocketPermission;
import java.util.Enumeration;
import java.util.PropertyPermission;

/** There are no policy files. The default policy grants only the reading of a few properties, and binding to a free port. */
public abstract class Policy {
    public static final PermissionCollection UNSUPPORTED_EMPTY_COLLECTION = new Permissions();

    private static final String PUBLIC_PROPERTIES = " java.version java.vendor java.vendor.url java.class.version"
            + " os.name os.version os.arch file.separator path.separator line.separator java.specification.version"
            + " java.specification.vendor java.specification.name java.vm.specification.version"
            + " java.vm.specification.vendor java.vm.specification.name java.vm.version java.vm.vendor java.vm.name ";

    /** Null for the default. */
    private static Policy current;

    static {
        UNSUPPORTED_EMPTY_COLLECTION.setReadOnly();
    }

    public Policy() {}

    public static Policy getPolicy() {
        new SecurityPermission("getPolicy").checkGuard(null);
        return current != null ? current : new Policy() {
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return isPublic(domain, permission) || super.implies(domain, permission);
            }
        };
    }

    public static void setPolicy(Policy policy) {
        new SecurityPermission("setPolicy").checkGuard(null);
        current = policy;
    }

    public PermissionCollection getPermissions(CodeSource source) {
        return UNSUPPORTED_EMPTY_COLLECTION;
    }

    public PermissionCollection getPermissions(ProtectionDomain domain) {
        Permissions all = new Permissions();
        if (domain != null) {
            addAll(all, getPermissions(domain.getCodeSource()));
            addAll(all, domain.getPermissions());
        }
        return all;
    }

    /** Nothing is cached, so a change in what getPermissions returns takes effect at once. */
    public boolean implies(ProtectionDomain domain, Permission permission) {
        PermissionCollection granted = domain == null ? null : getPermissions(domain);
        return granted != null && granted.implies(permission);
    }

    public void refresh() {}

    static boolean grants(ProtectionDomain domain, Permission permission) {
        Policy policy = current;
        return policy != null ? policy.implies(domain, permission) : isPublic(domain, permission);
    }

    private static boolean isPublic(ProtectionDomain domain, Permission permission) {
        if (domain == null || domain.getCodeSource() == null) {
            return false;
        }
        String name = permission.getName();
        // No SocketPermission is made here, so that an image without sockets holds none.
        if (permission instanceof SocketPermission) {
            return permission.getActions().equals("resolve") ? name.startsWith("localhost:") || name.equals("localhost")
                    || name.equals("127.0.0.1") : name.equals("localhost:0") && permission.getActions().equals("listen,resolve");
        }
        return permission instanceof PropertyPermission && permission.getActions().equals("read")
                && name.indexOf(' ') < 0 && PUBLIC_PROPERTIES.contains(" " + name + " ");
    }

    private static void addAll(Permissions to, PermissionCollection from) {
        if (from != null) {
            for (Enumeration<Permission> each = from.elements(); each.hasMoreElements();) {
                to.add(each.nextElement());
            }
        }
    }
}
