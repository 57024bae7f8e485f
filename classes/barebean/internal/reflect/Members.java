package barebean.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** A search for members. Nothing is cached, so reflection holds no memory between calls. */
public final class Members {
    /** The public members that a class declares or inherits, as against all that it declares. */
    public static final boolean PUBLIC = true;
    public static final boolean DECLARED = false;

    private static final String CONSTRUCTOR = "<init>";

    /** Null to find all. */
    private final String name;
    private final boolean onlyPublic;
    private final Declaration head = new Declaration(null, 0, 0);

    private Members(String name, boolean onlyPublic) {
        this.name = name;
        this.onlyPublic = onlyPublic;
    }

    public static Field[] fields(Class<?> type, boolean scope) {
        Omissions.checkInherited(type, scope, "some fields", "*", null);
        Members search = new Members(null, scope).addFields(type);
        Field[] fields = new Field[search.count()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new Field(search.take());
        }
        return fields;
    }

    public static Method[] methods(Class<?> type, boolean scope) {
        Omissions.checkInherited(type, scope, "some methods", "*", null);
        Members search = new Members(null, scope).addMethods(type, true);
        Method[] methods = new Method[search.count()];
        for (int i = 0; i < methods.length; i++) {
            methods[i] = new Method(search.take());
        }
        return methods;
    }

    public static Constructor<?>[] constructors(Class<?> type, boolean scope) {
        Omissions.check(type, scope, "some constructors", CONSTRUCTOR);
        Members search = new Members(CONSTRUCTOR, scope).addDeclaredMethods(type, true);
        Constructor<?>[] constructors = new Constructor<?>[search.count()];
        for (int i = 0; i < constructors.length; i++) {
            constructors[i] = new Constructor<>(search.take());
        }
        return constructors;
    }

    public static Field field(Class<?> type, boolean scope, String name) throws NoSuchFieldException {
        Declaration found = new Members(Objects.requireNonNull(name), scope).addFields(type).take();
        Omissions.checkInherited(type, scope, "the field ".concat(name), name, found == null ? null : found.owner);
        if (found == null) {
            throw new NoSuchFieldException(name);
        }
        return new Field(found);
    }

    public static Method method(Class<?> type, boolean scope, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        Members search = new Members(Objects.requireNonNull(name), scope);
        Declaration found = name.equals(CONSTRUCTOR) ? null : search.addMethods(type, true).choose(parameters);
        if (found == null || found.owner != type) {
            String signature = signature(name, parameters);
            Omissions.checkInherited(type, scope, signature, name, found == null ? null : found.owner);
            if (found == null) {
                throw new NoSuchMethodException(type.getName() + "." + signature);
            }
        }
        return new Method(found);
    }

    public static <T> Constructor<T> constructor(Class<T> type, boolean scope, Class<?>[] parameters)
            throws NoSuchMethodException {
        return new Constructor<>(findConstructor(type, scope, parameters));
    }

    static Declaration findConstructor(Class<?> type, boolean scope, Class<?>[] parameters)
            throws NoSuchMethodException {
        Declaration found = new Members(CONSTRUCTOR, scope).addDeclaredMethods(type, true).choose(parameters);
        if (found == null) {
            String signature = signature(CONSTRUCTOR, parameters);
            Omissions.check(type, scope, signature, CONSTRUCTOR);
            throw new NoSuchMethodException(type.getName() + "." + signature);
        }
        return found;
    }

    /** Runs the public constructor without parameters of a public class. */
    public static Object construct(Class<?> type)
            throws NoSuchMethodException, InstantiationException, IllegalAccessException, InvocationTargetException {
        Declaration constructor = findConstructor(type, PUBLIC, null);
        Access.check(Object.class, constructor, type);
        return Invoker.construct(constructor);
    }

    /** The method or constructor that the class declares, or null. */
    public static Declaration declared(Class<?> type, String name, String descriptor) {
        Declaration found = new Members(name, DECLARED).addDeclaredMethods(type, true).take();
        while (found != null && !found.descriptor().equals(descriptor)) {
            found = found.next;
        }
        return found;
    }

    /** The first of the class's own methods, which are linked through {@code next}; or null. */
    static Declaration declaredMethods(Class<?> type) {
        return new Members(null, DECLARED).addDeclaredMethods(type, true).take();
    }

    /** The first public method with this name and descriptor that the class declares or inherits, or null. */
    static Declaration inherited(Class<?> type, String name, String descriptor) {
        Declaration found = new Members(name, PUBLIC).addMethods(type, false).take();
        while (found != null && !found.descriptor().equals(descriptor)) {
            found = found.next;
        }
        return found;
    }

    private int count() {
        int count = 0;
        for (Declaration each = head.next; each != null; each = each.next) {
            count++;
        }
        return count;
    }

    private Declaration take() {
        Declaration first = head.next;
        head.next = first == null ? null : first.next;
        return first;
    }

    /** Of several with these parameters, the one with the most specific result; or null. */
    private Declaration choose(Class<?>[] parameters) {
        Class<?>[] wanted = parameters != null ? parameters : new Class<?>[0];
        Declaration best = null;
        for (Declaration each = head.next; each != null; each = each.next) {
            if (takes(each, wanted)
                    && (best == null || best.type() != each.type() && best.type().isAssignableFrom(each.type()))) {
                best = each;
            }
        }
        return best;
    }

    private static String signature(String name, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder(name).append('(');
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return text.append(')').toString();
    }

    private static boolean takes(Declaration method, Class<?>[] wanted) {
        if (method.parameterCount() != wanted.length) {
            return false;
        }
        Class<?>[] declared = method.parameterTypes();
        for (int i = 0; i < wanted.length; i++) {
            if (declared[i] != wanted[i]) {
                return false;
            }
        }
        return true;
    }

    /** Null if the search passes over this member. The library shows only its API. */
    private Declaration candidate(Class<?> type, int number) {
        int access = Raw.access(type, number);
        boolean isShown = access >= 0
                && (Modifier.isPublic(access) || !onlyPublic && (Modifier.isProtected(access) || !Raw.isLibrary(type)));
        return isShown && (name == null || name.equals(Raw.name(type, number)))
                ? new Declaration(type, number, access)
                : null;
    }

    private Members addFields(Class<?> type) {
        Declaration last = head;
        while (last.next != null) {
            last = last.next;
            if (last.owner == type) {
                return this;
            }
        }
        int first = Raw.methodCount(type);
        for (int i = 0; i < Raw.fieldCount(type); i++) {
            last.next = candidate(type, first + i);
            last = last.next != null ? last.next : last;
        }
        if (onlyPublic) {
            for (Class<?> parent : type.getInterfaces()) {
                addFields(parent);
            }
            if (type.getSuperclass() != null) {
                addFields(type.getSuperclass());
            }
        }
        return this;
    }

    private Members addMethods(Class<?> type, boolean withStatics) {
        addDeclaredMethods(type, withStatics);
        if (onlyPublic) {
            if (type.getSuperclass() != null) {
                addMethods(type.getSuperclass(), withStatics);
            }
            for (Class<?> parent : type.getInterfaces()) {
                addMethods(parent, false);
            }
        }
        return this;
    }

    private Members addDeclaredMethods(Class<?> type, boolean withStatics) {
        for (int i = 0, count = Raw.methodCount(type); i < count; i++) {
            Declaration method = candidate(type, i);
            if (method != null && (withStatics || !method.isStatic())
                    && (name != null || !method.name().equals(CONSTRUCTOR))) {
                merge(method);
            }
        }
        return this;
    }

    /** Adds a method, unless one that was found earlier overrides it, and drops those that it overrides. */
    private void merge(Declaration method) {
        Declaration last = head;
        for (Declaration other; (other = last.next) != null;) {
            boolean isRival = Raw.haveSameSignature(other.owner, other.number, method.owner, method.number);
            if (isRival && overrides(other.owner, method.owner)) {
                return;
            } else if (isRival && overrides(method.owner, other.owner)) {
                last.next = other.next;
            } else {
                last = other;
            }
        }
        last.next = method;
    }

    static boolean overrides(Class<?> type, Class<?> other) {
        return type.isInterface() == other.isInterface() ? other.isAssignableFrom(type) : other.isInterface();
    }
}
