package barebean.internal.reflect;

import java.lang.reflect.Modifier;

/** The language's access rules, and the library's encapsulation, which is that of a module that opens nothing. */
public final class Access {
    private Access() {}

    /** Checks a use of the member through {@code target}, which is null if the member is static. */
    public static void check(Class<?> caller, Declaration member, Class<?> target) throws IllegalAccessException {
        if (!isAllowed(caller, member, target)) {
            throw new IllegalAccessException(caller + " cannot access a member of " + member.owner
                    + (Raw.isLibrary(member.owner) ? " (in module java.base)" : "") + " with modifiers \""
                    + Modifier.toString(member.modifiers) + "\"");
        }
    }

    public static boolean isAllowed(Class<?> caller, Declaration member, Class<?> target) {
        Class<?> owner = member.owner;
        boolean isNeighbour = !Raw.isLibrary(owner) && Raw.inSamePackage(caller, owner);
        if (!isNeighbour && !isExported(owner)) {
            return Raw.isLibrary(owner) && Modifier.isPublic(member.modifiers) && isInheritedByApi(owner, target);
        }
        if (Modifier.isPrivate(member.modifiers)) {
            return isNeighbour && Nesting.areMates(caller, owner);
        }
        return Modifier.isPublic(member.modifiers) || isNeighbour
                || Modifier.isProtected(member.modifiers) && owner.isAssignableFrom(caller)
                        && (target == null || caller.isAssignableFrom(target));
    }

    /** Many of the library's public classes inherit their methods from hidden ones, where Java SE declares them. */
    private static boolean isInheritedByApi(Class<?> owner, Class<?> target) {
        return target != null && owner.isAssignableFrom(target)
                && (isExported(target) || isInheritedByApi(owner, target.getSuperclass()));
    }

    /** Whether setAccessible may lift the checks. The VM relies on the library's fields as it does on its own. */
    public static boolean canOpen(Class<?> caller, Declaration member) {
        return !Raw.isLibrary(member.owner) || isExported(member.owner)
                && (Modifier.isPublic(member.modifiers) || member.isStatic() && isAllowed(caller, member, null));
    }

    static boolean isExported(Class<?> type) {
        String name = Raw.isLibrary(type) ? type.getName() : "";
        return Raw.isPublic(type) && !name.startsWith("barebean.vm.") && !name.startsWith("barebean.internal.");
    }
}
