package barebean.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;

/** The longer reflective methods of Class, which every firmware holds and so must be small. */
public final class ClassViews {
    private ClassViews() {}

    @SuppressWarnings("unchecked")
    public static <T> T newInstance(Class<?> caller, Class<T> type)
            throws InstantiationException, IllegalAccessException {
        Declaration constructor;
        try {
            constructor = Members.findConstructor(type, Members.DECLARED, null);
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(type.getName()).initCause(missing);
        }
        Access.check(caller, constructor, type);
        try {
            return (T) Invoker.construct(constructor, null);
        } catch (InvocationTargetException failure) {
            throw ClassViews.<RuntimeException>unchecked(failure.getCause());
        }
    }

    /** Null unless the class is a record. */
    public static RecordComponent[] recordComponents(Class<?> type) {
        Detail detail = type.isRecord() ? Detail.components(type) : null;
        if (detail == null) {
            return null;
        }
        RecordComponent[] components = new RecordComponent[detail.count()];
        for (int i = 0; i < components.length; i++) {
            components[i] = new RecordComponent(type, i, components.length, detail);
        }
        return components;
    }

    public static Type genericSuperclass(Class<?> type) {
        Signature signature = type.isInterface() ? null : Signature.of(Declaration.of(type), type);
        return signature == null ? type.getSuperclass() : signature.supertypes()[0];
    }

    public static Type[] genericInterfaces(Class<?> type) {
        Signature signature = Signature.of(Declaration.of(type), type);
        if (signature == null) {
            return type.getInterfaces();
        }
        Type[] supertypes = signature.supertypes();
        Type[] interfaces = new Type[supertypes.length - 1];
        System.arraycopy(supertypes, 1, interfaces, 0, interfaces.length);
        return interfaces;
    }

    public static String genericString(Class<?> type) {
        if (type.isPrimitive()) {
            return type.getName();
        }
        String modifiers = Modifier.toString(type.getModifiers() & Modifier.classModifiers());
        String keyword = type.isAnnotation() ? "@interface "
                : type.isInterface() ? "interface " : type.isEnum() ? "enum " : type.isRecord() ? "record " : "class ";
        String head = type.isArray() ? "" : modifiers + (modifiers.isEmpty() ? "" : " ") + keyword;
        String brackets = "";
        for (; type.isArray(); type = type.getComponentType()) {
            brackets += "[]";
        }
        return head + type.getName() + GenericTypes.declare(type.getTypeParameters()) + brackets;
    }

    @SuppressWarnings("unchecked")
    private static <E extends Throwable> E unchecked(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
