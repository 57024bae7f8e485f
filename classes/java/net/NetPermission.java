package java.net;

import java.security.BasicPermission;

public final class NetPermission extends BasicPermission {
    private static final long serialVersionUID = 1L;

    public NetPermission(String name) {
        super(name);
    }

    public NetPermission(String name, String actions) {
        super(name, actions);
    }
}
