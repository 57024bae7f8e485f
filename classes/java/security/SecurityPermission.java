package java.security;

@SuppressWarnings("serial")
public final class SecurityPermission extends BasicPermission {
    public SecurityPermission(String name) {
        super(name);
    }

    public SecurityPermission(String name, String actions) {
        super(name);
    }
}
