package java.security;

import barebean.vm.Frames;
import barebean.vm.Privileged;
import java.util.Objects;

public final class AccessController {
    private AccessController() {}

    public static AccessControlContext getContext() {
        return new AccessControlContext(Frames.list(false), 0);
    }

    public static void checkPermission(Permission permission) {
        getContext().checkPermission(permission);
    }

    public static <T> T doPrivileged(PrivilegedAction<T> action) {
        return Privileged.run(new Privilege(Frames.caller(), null, null), action);
    }

    public static <T> T doPrivileged(PrivilegedAction<T> action, AccessControlContext context) {
        return Privileged.run(new Privilege(Frames.caller(), context, null), action);
    }

    public static <T> T doPrivileged(
            PrivilegedAction<T> action, AccessControlContext context, Permission... limits) {
        return Privileged.run(new Privilege(Frames.caller(), context, copy(limits)), action);
    }

    public static <T> T doPrivileged(PrivilegedExceptionAction<T> action)
            throws PrivilegedActionException {
        return runChecked(new Privilege(Frames.caller(), null, null), action);
    }

    public static <T> T doPrivileged(PrivilegedExceptionAction<T> action, AccessControlContext context)
            throws PrivilegedActionException {
        return runChecked(new Privilege(Frames.caller(), context, null), action);
    }

    public static <T> T doPrivileged(
            PrivilegedExceptionAction<T> action, AccessControlContext context, Permission... limits)
            throws PrivilegedActionException {
        return runChecked(new Privilege(Frames.caller(), context, copy(limits)), action);
    }

    private static <T> T runChecked(Privilege privilege, PrivilegedExceptionAction<T> action)
            throws PrivilegedActionException {
        try {
            return Privileged.run(privilege, action);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new PrivilegedActionException(e);
        }
    }

    private static Permission[] copy(Permission[] limits) {
        Permission[] copy = Objects.requireNonNull(limits, "null permissions parameter").clone();
        for (Permission limit : copy) {
            Objects.requireNonNull(limit, "permission can't be null");
        }
        return copy;
    }
}
