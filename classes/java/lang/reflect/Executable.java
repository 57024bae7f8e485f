package java.lang.reflect;

import barebean.internal.reflect.Annotations;
import barebean.internal.reflect.Declaration;
import barebean.internal.reflect.Detail;
import barebean.internal.reflect.GenericTypes;
import barebean.internal.reflect.Signature;
import java.lang.annotation.Annotation;

public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    private static final int VARARGS = 0x80;

    Executable(Declaration declaration) {
        super(declaration);
    }

    public abstract Class<?> getDeclaringClass();

    public abstract String getName();

    public abstract TypeVariable<?>[] getTypeParameters();

    public int getModifiers() {
        return declaration.modifiers;
    }

    public boolean isSynthetic() {
        return (getModifiers() & SYNTHETIC) != 0;
    }

    public boolean equals(Object other) {
        return isSameMember(other);
    }

    public abstract int hashCode();

    public boolean isVarArgs() {
        return (getModifiers() & VARARGS) != 0;
    }

    public int getParameterCount() {
        return declaration.parameterCount();
    }

    public Class<?>[] getParameterTypes() {
        return declaration.parameterTypes();
    }

    public Class<?>[] getExceptionTypes() {
        return Detail.classes(Detail.exceptions(declaration));
    }

    public Type[] getGenericParameterTypes() {
        Signature signature = Signature.of(declaration, this);
        return signature == null ? getParameterTypes() : signature.parameters();
    }

    public Type[] getGenericExceptionTypes() {
        Signature signature = Signature.of(declaration, this);
        Type[] types = signature == null ? null : signature.exceptions();
        return types == null || types.length == 0 ? getExceptionTypes() : types;
    }

    public Parameter[] getParameters() {
        Parameter[] parameters = new Parameter[getParameterCount()];
        Detail names = Detail.parameters(declaration);
        if (names != null && names.count() != parameters.length) {
            throw new MalformedParametersException("Wrong number of parameters in MethodParameters attribute");
        }
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = names == null ? new Parameter(this, i, "", 0)
                    : new Parameter(this, i, names.text(), names.count());
        }
        return parameters;
    }

    public Annotation[][] getParameterAnnotations() {
        return Annotations.ofParts(declaration, getParameterCount());
    }

    public String toString() {
        return modifiersText() + describe(head(), GenericTypes.join(getParameterTypes(), ","), getExceptionTypes());
    }

    public String toGenericString() {
        String variables = GenericTypes.declare(getTypeParameters());
        String parameters = GenericTypes.join(getGenericParameterTypes(), ",");
        if (isVarArgs() && parameters.endsWith("[]")) {
            parameters = parameters.substring(0, parameters.length() - 2) + "...";
        }
        return modifiersText() + variables + (variables.isEmpty() ? "" : " ")
                + describe(genericHead(), parameters, getGenericExceptionTypes());
    }

    abstract String modifiersText();

    /** What comes between the modifiers and the parameters. */
    abstract String head();

    abstract String genericHead();

    private static String describe(String head, String parameters, Type[] exceptions) {
        return head + "(" + parameters + (exceptions.length == 0 ? ")" : ") throws ")
                + GenericTypes.join(exceptions, ",");
    }
}
