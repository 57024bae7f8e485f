package barebean.internal.reflect;

import barebean.internal.Guard;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** How classes lie within each other. */
public final class Nesting {
    private Nesting() {}

    /** The binary name of the host of the class's nest, which is in the same run-time package. */
    private static String hostName(Class<?> type) {
        Detail host = Detail.nestHost(type);
        return host == null ? type.getName() : host.text().replace('/', '.');
    }

    public static boolean areMates(Class<?> one, Class<?> other) {
        return one == other || !other.isArray() && !one.isArray() && Raw.inSamePackage(one, other)
                && hostName(one).equals(hostName(other));
    }

    public static Class<?> host(Class<?> type) {
        Detail host = Detail.nestHost(type);
        return host == null ? type : host.namedClass();
    }

    /** The host, and then each class that it names and that accepts it. */
    public static Class<?>[] nest(Class<?> type) {
        Class<?> host = host(type);
        Class<?>[] members = {host};
        Detail names = Detail.nestMembers(host);
        for (int left = names == null ? 0 : names.count(); left > 0; left--) {
            try {
                Class<?> member = names.namedClass();
                members = host(member) == host ? append(members, member) : members;
            } catch (LinkageError missing) {
                // Such a class is in no nest.
            }
        }
        return members;
    }

    public static Class<?>[] publicMemberClasses(Class<?> type) {
        Class<?>[] found = {};
        for (; type != null; type = type.getSuperclass()) {
            for (Class<?> member : Detail.classes(Detail.memberClasses(type))) {
                found = Modifier.isPublic(member.getModifiers()) ? append(found, member) : found;
            }
        }
        return found;
    }

    /** The class around a local or an anonymous one, or null. */
    public static Class<?> enclosingClass(Class<?> type) {
        Detail enclosing = Detail.enclosingMethod(type);
        return enclosing == null ? null : enclosing.namedClass();
    }

    public static Method enclosingMethod(Class<?> caller, Class<?> type) {
        return enclosingExecutable(caller, type) instanceof Method method ? method : null;
    }

    public static Constructor<?> enclosingConstructor(Class<?> caller, Class<?> type) {
        return enclosingExecutable(caller, type) instanceof Constructor<?> constructor ? constructor : null;
    }

    /** The method or the constructor around a local or an anonymous class, or null. */
    static Executable enclosingExecutable(Class<?> caller, Class<?> type) {
        Detail enclosing = Detail.enclosingMethod(type);
        if (enclosing == null) {
            return null;
        }
        Class<?> owner = enclosing.namedClass();
        Guard.checkDeclaredMembers(caller, owner);
        String name = enclosing.text();
        Declaration found = Members.declared(owner, name, enclosing.text());
        return found == null ? null : name.equals("<init>") ? new Constructor<>(found) : new Method(found);
    }

    private static Class<?>[] append(Class<?>[] classes, Class<?> last) {
        Class<?>[] longer = new Class<?>[classes.length + 1];
        System.arraycopy(classes, 0, longer, 0, classes.length);
        longer[classes.length] = last;
        return longer;
    }
}
