package java.lang.reflect;

import barebean.internal.reflect.Annotations;
import barebean.internal.reflect.Declaration;
import barebean.internal.reflect.Invoker;
import barebean.internal.reflect.Signature;
import barebean.vm.Frames;

public final class Method extends Executable {
    private static final int BRIDGE = 0x40;

    /** For the class library, since nothing else has a Declaration. */
    @SuppressWarnings("exports")
    public Method(Declaration declaration) {
        super(declaration);
    }

    public Object invoke(Object receiver, Object... arguments)
            throws IllegalAccessException, InvocationTargetException {
        checkAccess(Frames.caller(), receiver);
        return Invoker.invoke(declaration, receiver, arguments);
    }

    public Class<?> getDeclaringClass() {
        return declaration.owner;
    }

    public String getName() {
        return declaration.name().intern();
    }

    public Class<?> getReturnType() {
        return declaration.type();
    }

    public Type getGenericReturnType() {
        Signature signature = Signature.of(declaration, this);
        return signature == null ? getReturnType() : signature.result();
    }

    public TypeVariable<Method>[] getTypeParameters() {
        return Signature.variables(declaration, this);
    }

    public Object getDefaultValue() {
        return Annotations.defaultValue(declaration);
    }

    public boolean isBridge() {
        return (getModifiers() & BRIDGE) != 0;
    }

    public boolean isDefault() {
        return (getModifiers() & (Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC)) == Modifier.PUBLIC
                && declaration.owner.isInterface();
    }

    public int hashCode() {
        return declaration.owner.getName().hashCode() ^ declaration.name().hashCode();
    }

    String modifiersText() {
        return Modifier.prefix(getModifiers() & Modifier.methodModifiers()) + (isDefault() ? "default " : "");
    }

    String head() {
        return getReturnType().getTypeName() + " " + declaration;
    }

    String genericHead() {
        return getGenericReturnType().getTypeName() + " " + declaration;
    }
}
