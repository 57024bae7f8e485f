package barebean.internal.reflect;

/**
 * Reads one of the details that vm/model/details.h lays out. There is a method for each kind, because a
 * sealed image holds a kind only if its method can run. Each returns null if the declaration has no such detail.
 */
public final class Detail {
    private final Class<?> context;
    private final byte[] bytes;
    private int position;

    private Detail(Class<?> context, byte[] bytes) {
        this.context = context;
        this.bytes = bytes;
    }

    static Detail nestHost(Class<?> type) {
        return find(Declaration.of(type), 0);
    }

    public static Detail nestMembers(Class<?> type) {
        Omissions.check(type, Members.DECLARED, "the nested classes", "*");
        return find(Declaration.of(type), 1);
    }

    public static Detail permitted(Class<?> type) {
        return find(Declaration.of(type), 2);
    }

    public static Detail memberClasses(Class<?> type) {
        Omissions.check(type, Members.DECLARED, "the nested classes", "*");
        return find(Declaration.of(type), 3);
    }

    public static Detail exceptions(Declaration method) {
        return find(method, 4);
    }

    static Detail enclosingMethod(Class<?> type) {
        return find(Declaration.of(type), 5);
    }

    static Detail signature(Declaration declaration) {
        return find(declaration, 6);
    }

    public static Detail parameters(Declaration method) {
        return find(method, 7);
    }

    public static Detail components(Class<?> type) {
        return find(Declaration.of(type), 8);
    }

    static Detail annotations(Declaration declaration) {
        return find(declaration, 9);
    }

    static Detail partAnnotations(Declaration declaration) {
        return find(declaration, 10);
    }

    static Detail defaultValue(Declaration method) {
        return find(method, 11);
    }

    private static Detail find(Declaration declaration, int kind) {
        byte[] bytes = Raw.detail(declaration.owner, declaration.number, kind);
        if (bytes == null && declaration.number != Declaration.CLASS_ITSELF && Raw.isLibrary(declaration.owner)) {
            String name = declaration.name();
            Omissions.check(declaration.owner, Members.DECLARED, "the details of ".concat(name), name);
        }
        return bytes == null ? null : new Detail(declaration.owner, bytes);
    }

    /** Loads the classes of a list of names. A detail that is null has none. */
    public static Class<?>[] classes(Detail detail) {
        Class<?>[] classes = new Class<?>[detail == null ? 0 : detail.count()];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = detail.namedClass();
        }
        return classes;
    }

    boolean isMalformed() {
        return bytes.length == 1;
    }

    public int count() {
        if (isMalformed()) {
            throw new ClassFormatError(context.getName().concat(" has a malformed attribute"));
        }
        return (int) number(2);
    }

    long number(int size) {
        long value = 0;
        for (; size > 0; size--) {
            value = value << 8 | bytes[position++] & 0xFF;
        }
        return value;
    }

    public String text() {
        int length = count();
        position += length;
        return Raw.text(bytes, position - length, length);
    }

    Class<?> namedClass() {
        return load(context, "L" + text() + ";");
    }

    /** The class of a descriptor that nothing has checked. */
    public static Class<?> load(Class<?> context, String descriptor) {
        boolean isWellFormed = descriptor.length() == 1 ? "ZBCSIJFDV".indexOf(descriptor.charAt(0)) >= 0
                : descriptor.startsWith("[") || descriptor.startsWith("L") && descriptor.endsWith(";");
        if (!isWellFormed) {
            throw new NoClassDefFoundError(descriptor);
        }
        return Raw.type(context, descriptor);
    }

    Class<?> load(String descriptor) {
        return load(context, descriptor);
    }
}
