package java.util.logging;

import java.security.BasicPermission;

@SuppressWarnings("serial")
public final class LoggingPermission extends BasicPermission {
    public LoggingPermission(String name, String actions) {
        super(name);
        if (!name.equals("control")) {
            throw new IllegalArgumentException("name: ".concat(name));
        }
        if (actions != null && !actions.isEmpty()) {
            throw new IllegalArgumentException("actions: ".concat(actions));
        }
    }
}
