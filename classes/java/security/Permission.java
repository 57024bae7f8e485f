package java.security;

import barebean.vm.Vm;
import java.io.Serializable;

@SuppressWarnings("serial")
public abstract class Permission implements Guard, Serializable {
    private final String name;

    public Permission(String name) {
        this.name = name;
    }

    public abstract boolean implies(Permission permission);

    public abstract boolean equals(Object other);

    public abstract int hashCode();

    public abstract String getActions();

    public final String getName() {
        return name;
    }

    public void checkGuard(Object object) {
        if (Vm.manager != null) {
            Vm.manager.checkPermission(this);
        }
    }

    public PermissionCollection newPermissionCollection() {
        return null;
    }

    public String toString() {
        String actions = getActions();
        return "(\"" + getClass().getName() + "\" \"" + name
                + (actions == null || actions.isEmpty() ? "" : "\" \"" + actions) + "\")";
    }
}
