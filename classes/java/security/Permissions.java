package java.security;

import barebean.internal.security.Chain;
import barebean.internal.security.PermissionList;
import java.util.Enumeration;

@SuppressWarnings("serial")
public final class Permissions extends PermissionCollection {
    private Chain<Class<?>, PermissionCollection> groups;

    public Permissions() {}

    public synchronized void add(Permission permission) {
        if (isReadOnly()) {
            throw new SecurityException("attempt to add a Permission to a readonly Permissions object");
        }
        PermissionCollection group = Chain.find(groups, permission.getClass());
        if (group != null) {
            group.add(permission);
            return;
        }
        group = permission.newPermissionCollection();
        group = group != null ? group : new PermissionList(permission.getClass());
        group.add(permission);
        groups = new Chain<>(permission.getClass(), group, groups);
    }

    public boolean implies(Permission permission) {
        PermissionCollection group = Chain.find(groups, permission.getClass());
        return group != null && group.implies(permission) || Chain.find(groups, AllPermission.class) != null;
    }

    public Enumeration<Permission> elements() {
        Chain<Permission, Permission> all = null;
        for (Chain<Class<?>, PermissionCollection> group = groups; group != null; group = group.next) {
            for (Enumeration<Permission> each = group.value.elements(); each.hasMoreElements();) {
                all = new Chain<>(each.nextElement(), null, all);
            }
        }
        return new PermissionList.Elements(all);
    }
}
