package barebean.internal.security;

import java.security.Permission;
import java.security.PermissionCollection;
import java.util.Enumeration;
import java.util.NoSuchElementException;

/** Permissions of one class, which imply what any one of them implies. */
@SuppressWarnings("serial")
public class PermissionList extends PermissionCollection {
    private final Class<?> type;
    private Chain<Permission, Permission> members;

    public PermissionList(Class<?> type) {
        this.type = type;
    }

    @Override
    public synchronized void add(Permission permission) {
        if (permission.getClass() != type) {
            throw new IllegalArgumentException("invalid permission: " + permission);
        }
        if (isReadOnly()) {
            throw new SecurityException("attempt to add a Permission to a readonly PermissionCollection");
        }
        if (Chain.find(members, permission) == null) {
            members = new Chain<>(permission, permission, members);
        }
    }

    @Override
    public boolean implies(Permission permission) {
        Chain<Permission, Permission> each = members;
        while (each != null && !each.key.implies(permission)) {
            each = each.next;
        }
        return each != null;
    }

    @Override
    public Enumeration<Permission> elements() {
        return new Elements(members);
    }

    /** Steps through the keys of a chain. */
    public static final class Elements implements Enumeration<Permission> {
        private Chain<Permission, Permission> rest;

        public Elements(Chain<Permission, Permission> chain) {
            rest = chain;
        }

        @Override
        public boolean hasMoreElements() {
            return rest != null;
        }

        @Override
        public Permission nextElement() {
            if (rest == null) {
                throw new NoSuchElementException();
            }
            Permission first = rest.key;
            rest = rest.next;
            return first;
        }
    }
}
