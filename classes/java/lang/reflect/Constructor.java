package java.lang.reflect;

import barebean.internal.reflect.Access;
import barebean.internal.reflect.Declaration;
import barebean.internal.reflect.Invoker;
import barebean.internal.reflect.Signature;
import barebean.vm.Frames;

public final class Constructor<T> extends Executable {
    /** For the class library, since nothing else has a Declaration. */
    @SuppressWarnings("exports")
    public Constructor(Declaration declaration) {
        super(declaration);
    }

    @SuppressWarnings("unchecked")
    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        if (!isOpen) {
            Access.check(Frames.caller(), declaration, declaration.owner);
        }
        return (T) Invoker.construct(declaration, arguments);
    }

    @SuppressWarnings("unchecked")
    public Class<T> getDeclaringClass() {
        return (Class<T>) declaration.owner;
    }

    public String getName() {
        return declaration.owner.getName();
    }

    public TypeVariable<Constructor<T>>[] getTypeParameters() {
        return Signature.variables(declaration, this);
    }

    public int hashCode() {
        return getName().hashCode();
    }

    String modifiersText() {
        return Modifier.prefix(getModifiers() & Modifier.constructorModifiers());
    }

    String head() {
        return getName();
    }

    String genericHead() {
        return getName();
    }
}
