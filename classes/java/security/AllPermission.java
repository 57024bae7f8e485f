package java.security;

import barebean.internal.security.PermissionList;

@SuppressWarnings("serial")
public final class AllPermission extends Permission {
    public AllPermission() {
        super("<all permissions>");
    }

    public AllPermission(String name, String actions) {
        this();
    }

    public boolean implies(Permission permission) {
        return true;
    }

    public boolean equals(Object other) {
        return other instanceof AllPermission;
    }

    public int hashCode() {
        return 1;
    }

    public String getActions() {
        return "<all actions>";
    }

    public PermissionCollection newPermissionCollection() {
        return new PermissionList(AllPermission.class);
    }
}
