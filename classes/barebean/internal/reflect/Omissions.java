package barebean.internal.reflect;

/**
 * Refuses a question whose answer the linker cut short (vm/model/omitted.h). The error is none that a program
 * expects of reflection, so it cannot pass for a thing that is absent. In each method {@code what} has the words of
 * linker/link/omissions.c, and {@code names} is how --keep would name the members.
 */
final class Omissions {
    private static final int DECLARED = 1;
    private static final int PUBLIC = 2;
    private static final int INHERITED = 3;

    private Omissions() {}

    /** For a search of the class alone. */
    static void check(Class<?> type, boolean onlyPublic, String what, String names) {
        require(type, onlyPublic ? PUBLIC : DECLARED, what, names);
    }

    /** For a search that may inherit. {@code answerer} declares what it found, which hides others; or is null. */
    static void checkInherited(Class<?> type, boolean onlyPublic, String what, String names, Class<?> answerer) {
        if (answerer != type) {
            check(type, onlyPublic, what, names);
            if (onlyPublic) {
                checkParents(type, what, names, answerer);
            }
        }
    }

    static InternalError ofProxy(Class<?>[] interfaces) {
        String names = "";
        for (Class<?> type : interfaces) {
            names += (names.isEmpty() ? "" : "&") + type.getName();
        }
        return new InternalError("this image left out the proxy of " + names + "; add --keep '" + names + "'");
    }

    private static void checkParents(Class<?> type, String what, String names, Class<?> answerer) {
        Class<?>[] interfaces = type.getInterfaces();
        for (int i = -1; i < interfaces.length; i++) {
            Class<?> parent = i < 0 ? type.getSuperclass() : interfaces[i];
            if (parent != null && (answerer == null || !Members.overrides(answerer, parent))) {
                require(parent, INHERITED, what, names);
                checkParents(parent, what, names, answerer);
            }
        }
    }

    private static void require(Class<?> type, int visibility, String what, String names) {
        if (Raw.omitted(type, what) >= visibility) {
            throw new InternalError("this image left out " + what + " of " + type.getName() + "; add --keep '"
                    + type.getName() + "#" + names + "'");
        }
    }
}
