package barebean.internal.reflect;

import java.lang.reflect.Modifier;

/** A class, or one of its members. Only the library can make one, and so a Method, Field or Constructor. */
public final class Declaration {
    static final int CLASS_ITSELF = -1;

    public final Class<?> owner;
    public final int number;
    public final int modifiers;
    /** Links the results of a search. */
    Declaration next;

    Declaration(Class<?> owner, int number, int modifiers) {
        this.owner = owner;
        this.number = number;
        this.modifiers = modifiers;
    }

    public static Declaration of(Class<?> type) {
        return new Declaration(type, CLASS_ITSELF, type.getModifiers());
    }

    public String name() {
        return Raw.name(owner, number);
    }

    public String descriptor() {
        return Raw.descriptor(owner, number);
    }

    public boolean isStatic() {
        return Modifier.isStatic(modifiers);
    }

    /** A field's type, or a method's result. */
    public Class<?> type() {
        String descriptor = descriptor();
        return Raw.type(owner, descriptor.substring(resultStart(descriptor)));
    }

    /** The first letter of the descriptor of {@link #type}, with L for arrays too. */
    public char kind() {
        String descriptor = descriptor();
        char letter = descriptor.charAt(resultStart(descriptor));
        return letter == '[' ? 'L' : letter;
    }

    public int parameterCount() {
        String descriptor = descriptor();
        int count = 0;
        for (int at = 1; descriptor.charAt(at) != ')'; at = endOfType(descriptor, at)) {
            count++;
        }
        return count;
    }

    public Class<?>[] parameterTypes() {
        String descriptor = descriptor();
        Class<?>[] types = new Class<?>[parameterCount()];
        for (int i = 0, at = 1; i < types.length; i++) {
            int start = at;
            at = endOfType(descriptor, at);
            types[i] = Raw.type(owner, descriptor.substring(start, at));
        }
        return types;
    }

    /** The class's name and the member's. */
    @Override
    public String toString() {
        return owner.getTypeName() + "." + name();
    }

    private static int resultStart(String descriptor) {
        if (descriptor.charAt(0) != '(') {
            return 0;
        }
        int at = 1;
        while (descriptor.charAt(at) != ')') {
            at = endOfType(descriptor, at);
        }
        return at + 1;
    }

    private static int endOfType(String descriptor, int at) {
        while (descriptor.charAt(at) == '[') {
            at++;
        }
        return 1 + (descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at);
    }
}
