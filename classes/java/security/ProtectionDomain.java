package java.security;

public class ProtectionDomain {
    private final CodeSource source;
    private final PermissionCollection permissions;
    private final ClassLoader loader;
    private final Principal[] principals;
    private final boolean isStatic;

    public ProtectionDomain(CodeSource source, PermissionCollection permissions) {
        this(source, permissions, null, null, true);
    }

    public ProtectionDomain(
            CodeSource source, PermissionCollection permissions, ClassLoader loader, Principal[] principals) {
        this(source, permissions, loader, principals == null ? null : principals.clone(), false);
    }

    private ProtectionDomain(CodeSource source, PermissionCollection permissions, ClassLoader loader,
            Principal[] principals, boolean isStatic) {
        if (permissions != null) {
            permissions.setReadOnly();
        }
        this.source = source;
        this.permissions = permissions;
        this.loader = loader;
        this.principals = principals;
        this.isStatic = isStatic;
    }

    public final CodeSource getCodeSource() {
        return source;
    }

    public final ClassLoader getClassLoader() {
        return loader;
    }

    public final Principal[] getPrincipals() {
        return principals == null ? new Principal[0] : principals.clone();
    }

    public final PermissionCollection getPermissions() {
        return permissions;
    }

    public final boolean staticPermissionsOnly() {
        return isStatic;
    }

    public boolean implies(Permission permission) {
        return permissions != null && permissions.implies(permission)
                || !isStatic && Policy.grants(this, permission);
    }

    public String toString() {
        StringBuilder names = new StringBuilder();
        for (Principal principal : getPrincipals()) {
            names.append(names.length() == 0 ? "(principals " : ",\n").append(principal.getClass().getName());
            names.append(" \"").append(principal.getName()).append('"');
        }
        return "ProtectionDomain  " + source + "\n " + loader + "\n "
                + (names.length() == 0 ? "<no principals>" : names + ")\n") + "\n " + permissions + "\n";
    }
}
