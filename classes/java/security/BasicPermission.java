package java.security;

import barebean.internal.security.PermissionList;
import java.util.Objects;

@SuppressWarnings("serial")
public abstract class BasicPermission extends Permission {
    public BasicPermission(String name) {
        super(Objects.requireNonNull(name, "name can't be null"));
        if (name.isEmpty()) {
            throw new IllegalArgumentException("name can't be empty");
        }
    }

    public BasicPermission(String name, String actions) {
        this(name);
    }

    public boolean implies(Permission permission) {
        if (permission == null || permission.getClass() != getClass()) {
            return false;
        }
        String pattern = pattern();
        String wanted = ((BasicPermission) permission).pattern();
        if (!pattern.equals("*") && !pattern.endsWith(".*")) {
            return pattern.equals(wanted);
        }
        return wanted.length() >= pattern.length() && wanted.startsWith(pattern.substring(0, pattern.length() - 1));
    }

    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && getName().equals(((Permission) other).getName());
    }

    public int hashCode() {
        return getName().hashCode();
    }

    public String getActions() {
        return "";
    }

    public PermissionCollection newPermissionCollection() {
        return new PermissionList(getClass());
    }

    private String pattern() {
        return getName().equals("exitVM") ? "exitVM.*" : getName();
    }
}
