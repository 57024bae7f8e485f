package barebean.vm;

import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;

/** The frames at which an access check stops. {@link Frames#list} reads the first argument from each. */
public final class Privileged {
    private Privileged() {}

    public static <T> T run(Object privilege, PrivilegedAction<T> action) {
        try {
            return action.run();
        } finally {
            keep(privilege);
        }
    }

    public static <T> T run(Object privilege, PrivilegedExceptionAction<T> action) throws Exception {
        try {
            return action.run();
        } finally {
            keep(privilege);
        }
    }

    /** Makes the argument's slot stay live until the action is over. */
    private static native void keep(Object privilege);
}
