package java.lang.reflect;

import java.lang.annotation.Annotation;

public final class Parameter implements AnnotatedElement {
    private static final int MANDATED = 0x8000;

    private final Executable executable;
    private final int index;
    /** Empty if the class file has none. */
    private final String name;
    private final int modifiers;

    Parameter(Executable executable, int index, String name, int modifiers) {
        this.executable = executable;
        this.index = index;
        this.name = name;
        this.modifiers = modifiers;
    }

    public Executable getDeclaringExecutable() {
        return executable;
    }

    public String getName() {
        return isNamePresent() ? name : "arg" + index;
    }

    public boolean isNamePresent() {
        return !name.isEmpty();
    }

    public int getModifiers() {
        return modifiers;
    }

    public boolean isImplicit() {
        return (modifiers & MANDATED) != 0;
    }

    public boolean isSynthetic() {
        return (modifiers & AccessibleObject.SYNTHETIC) != 0;
    }

    public boolean isVarArgs() {
        return executable.isVarArgs() && index == executable.getParameterCount() - 1;
    }

    public Class<?> getType() {
        return executable.getParameterTypes()[index];
    }

    /** A signature leaves out the parameters that the compiler added, and then matches none for sure. */
    public Type getParameterizedType() {
        Type[] types = executable.getGenericParameterTypes();
        return types.length == executable.getParameterCount() ? types[index] : getType();
    }

    public Annotation[] getDeclaredAnnotations() {
        return executable.getParameterAnnotations()[index];
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return getDeclaredAnnotation(type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public boolean equals(Object other) {
        return other instanceof Parameter that && executable.equals(that.executable) && index == that.index;
    }

    public int hashCode() {
        return executable.hashCode() ^ index;
    }

    public String toString() {
        String type = getParameterizedType().getTypeName();
        return Modifier.prefix(modifiers & Modifier.FINAL)
                + (isVarArgs() ? type.substring(0, type.length() - 2) + "... " : type + " ") + getName();
    }
}
