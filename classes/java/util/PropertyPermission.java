package java.util;

import barebean.internal.security.PermissionList;
import java.security.BasicPermission;
import java.security.Permission;
import java.security.PermissionCollection;

@SuppressWarnings("serial")
public final class PropertyPermission extends BasicPermission {
    private static final int READ = 1;
    private static final int WRITE = 2;

    private final int mask;

    public PropertyPermission(String name, String actions) {
        super(name);
        if (actions == null || actions.isEmpty()) {
            throw new IllegalArgumentException("invalid actions mask");
        }
        int found = 0;
        for (int start = 0, end; start <= actions.length(); start = end + 1) {
            end = actions.concat(",").indexOf(',', start);
            String action = actions.substring(start, end).trim();
            int bit = spells(action, "read") ? READ : spells(action, "write") ? WRITE : 0;
            if (bit == 0) {
                throw new IllegalArgumentException("invalid permission: ".concat(actions));
            }
            found |= bit;
        }
        mask = found;
    }

    public boolean implies(Permission permission) {
        return permission instanceof PropertyPermission that && (that.mask & ~mask) == 0 && super.implies(that);
    }

    public boolean equals(Object other) {
        return super.equals(other) && mask == ((PropertyPermission) other).mask;
    }

    public int hashCode() {
        return super.hashCode();
    }

    public String getActions() {
        return mask == READ ? "read" : mask == WRITE ? "write" : "read,write";
    }

    /** Reading and writing may be granted by different elements. */
    public PermissionCollection newPermissionCollection() {
        return new PermissionList(PropertyPermission.class) {
            public boolean implies(Permission permission) {
                return permission instanceof PropertyPermission that && that.mask == (READ | WRITE)
                        ? super.implies(new PropertyPermission(that.getName(), "read"))
                                && super.implies(new PropertyPermission(that.getName(), "write"))
                        : super.implies(permission);
            }
        };
    }

    /** Ignores the case of ASCII letters, without the tables that equalsIgnoreCase brings into an image. */
    private static boolean spells(String action, String word) {
        boolean same = action.length() == word.length();
        for (int i = 0; same && i < word.length(); i++) {
            same = (action.charAt(i) | ' ') == word.charAt(i);
        }
        return same;
    }
}
