package java.io;

import barebean.internal.FileNames;
import barebean.internal.security.Actions;
import barebean.internal.security.PermissionList;
import java.security.Permission;
import java.security.PermissionCollection;
import java.util.Objects;

/** Paths are compared as absolute ones, and without regard to the case of ASCII letters. */
@SuppressWarnings("serial")
public final class FilePermission extends Permission implements Serializable {
    /** Each has the bit of its index. */
    private static final String[] ACTIONS = {"read", "write", "execute", "delete", "readlink"};

    private enum Reach { ITSELF, CHILDREN, DESCENDANTS, ALL_FILES, NOTHING }

    private final Reach reach;
    /** The file, or the folder before a wildcard. It ends with a slash, so that a prefix of it is an ancestor. */
    private final String place;
    private final int mask;

    public FilePermission(String path, String actions) {
        super(path);
        mask = maskOf(actions);
        String plain = Actions.inLowerCase(FileNames.plain(Objects.requireNonNull(path, "name can't be null")));
        if (path.equals("<<ALL FILES>>")) {
            reach = Reach.ALL_FILES;
        } else if (path.indexOf(0) >= 0) {
            reach = Reach.NOTHING;
        } else if (path.equals("*") || path.endsWith("/*")) {
            reach = Reach.CHILDREN;
        } else {
            reach = path.equals("-") || path.endsWith("/-") ? Reach.DESCENDANTS : Reach.ITSELF;
        }
        boolean hasWildcard = reach == Reach.CHILDREN || reach == Reach.DESCENDANTS;
        place = hasWildcard ? plain.substring(0, plain.length() - 1) : plain.equals("/") ? plain : plain.concat("/");
    }

    private static int maskOf(String actions) {
        if (actions == null || actions.isEmpty()) {
            throw new IllegalArgumentException("invalid actions mask");
        }
        return Actions.maskOf(ACTIONS, actions);
    }

    @Override
    public boolean implies(Permission permission) {
        return permission instanceof FilePermission that && (that.mask & ~mask) == 0 && covers(that);
    }

    private boolean covers(FilePermission that) {
        if (this == that || reach == Reach.ALL_FILES) {
            return true;
        }
        if (reach == Reach.NOTHING || that.reach == Reach.NOTHING || that.reach == Reach.ALL_FILES
                || !that.place.startsWith(place)) {
            return false;
        }
        if (that.place.length() == place.length()) {
            return reach == that.reach || reach == Reach.DESCENDANTS && that.reach == Reach.CHILDREN;
        }
        boolean isChild = that.place.indexOf('/', place.length()) == that.place.length() - 1;
        return reach == Reach.DESCENDANTS || reach == Reach.CHILDREN && that.reach == Reach.ITSELF && isChild;
    }

    @Override
    public boolean equals(Object other) {
        return this == other || other instanceof FilePermission that && reach != Reach.NOTHING && reach == that.reach
                && mask == that.mask && place.equals(that.place);
    }

    @Override
    public int hashCode() {
        return place.hashCode() * 31 + mask;
    }

    @Override
    public String getActions() {
        return Actions.toString(ACTIONS, mask);
    }

    /** Each action may be granted by a different element. */
    @Override
    public PermissionCollection newPermissionCollection() {
        return new PermissionList(FilePermission.class) {
            @Override
            public boolean implies(Permission permission) {
                if (!(permission instanceof FilePermission wanted)) {
                    return false;
                }
                int missing = wanted.mask;
                for (var each = elements(); missing != 0 && each.hasMoreElements();) {
                    FilePermission granted = (FilePermission) each.nextElement();
                    missing &= granted.covers(wanted) ? ~granted.mask : missing;
                }
                return missing == 0;
            }
        };
    }
}
