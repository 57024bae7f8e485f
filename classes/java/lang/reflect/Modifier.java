package java.lang.reflect;

public class Modifier {
    public static final int PUBLIC = 0x001;
    public static final int PRIVATE = 0x002;
    public static final int PROTECTED = 0x004;
    public static final int STATIC = 0x008;
    public static final int FINAL = 0x010;
    public static final int SYNCHRONIZED = 0x020;
    public static final int VOLATILE = 0x040;
    public static final int TRANSIENT = 0x080;
    public static final int NATIVE = 0x100;
    public static final int INTERFACE = 0x200;
    public static final int ABSTRACT = 0x400;
    public static final int STRICT = 0x800;

    private static final int ACCESS = PUBLIC | PROTECTED | PRIVATE;

    private Modifier() {}

    public static boolean isPublic(int modifiers) {
        return (modifiers & PUBLIC) != 0;
    }

    public static boolean isPrivate(int modifiers) {
        return (modifiers & PRIVATE) != 0;
    }

    public static boolean isProtected(int modifiers) {
        return (modifiers & PROTECTED) != 0;
    }

    public static boolean isStatic(int modifiers) {
        return (modifiers & STATIC) != 0;
    }

    public static boolean isFinal(int modifiers) {
        return (modifiers & FINAL) != 0;
    }

    public static boolean isSynchronized(int modifiers) {
        return (modifiers & SYNCHRONIZED) != 0;
    }

    public static boolean isVolatile(int modifiers) {
        return (modifiers & VOLATILE) != 0;
    }

    public static boolean isTransient(int modifiers) {
        return (modifiers & TRANSIENT) != 0;
    }

    public static boolean isNative(int modifiers) {
        return (modifiers & NATIVE) != 0;
    }

    public static boolean isInterface(int modifiers) {
        return (modifiers & INTERFACE) != 0;
    }

    public static boolean isAbstract(int modifiers) {
        return (modifiers & ABSTRACT) != 0;
    }

    public static boolean isStrict(int modifiers) {
        return (modifiers & STRICT) != 0;
    }

    public static int classModifiers() {
        return ACCESS | ABSTRACT | STATIC | FINAL | STRICT;
    }

    public static int interfaceModifiers() {
        return ACCESS | ABSTRACT | STATIC | STRICT;
    }

    public static int constructorModifiers() {
        return ACCESS;
    }

    public static int methodModifiers() {
        return ACCESS | ABSTRACT | STATIC | FINAL | SYNCHRONIZED | NATIVE | STRICT;
    }

    public static int fieldModifiers() {
        return ACCESS | STATIC | FINAL | TRANSIENT | VOLATILE;
    }

    public static int parameterModifiers() {
        return FINAL;
    }

    public static String toString(int modifiers) {
        // Each word follows the number of its bit, as a letter from A.
        String words = "Apublic Cprotected Bprivate Kabstract Dstatic Efinal Htransient Gvolatile Fsynchronized "
                + "Inative Lstrictfp Jinterface ";
        String text = "";
        for (int start = 0; start < words.length();) {
            int end = words.indexOf(' ', start);
            if ((modifiers >> words.charAt(start) - 'A' & 1) != 0) {
                text = text.concat(text.isEmpty() ? "" : " ").concat(words.substring(start + 1, end));
            }
            start = end + 1;
        }
        return text;
    }

    /** The same with a space after it, unless it is empty. */
    static String prefix(int modifiers) {
        return modifiers == 0 ? "" : toString(modifiers).concat(" ");
    }
}
