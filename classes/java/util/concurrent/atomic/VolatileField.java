package java.util.concurrent.atomic;

import barebean.internal.reflect.Raw;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** The field behind an updater, reached by reflection. */
final class VolatileField {
    private final Field field;

    VolatileField(Class<?> caller, Class<?> owner, String name, Class<?> type) {
        try {
            field = owner.getDeclaredField(name);
            if (!mayUse(caller, owner, field.getModifiers())) {
                throw new IllegalAccessException(caller + " cannot access a member of " + owner + " with modifiers \""
                        + Modifier.toString(field.getModifiers()) + "\"");
            }
        } catch (NoSuchFieldException | IllegalAccessException | NullPointerException e) {
            throw new RuntimeException(e);
        }
        if (field.getType() != type) {
            throw type == int.class || type == long.class
                    ? new IllegalArgumentException("Must be " + (type == int.class ? "integer" : "long") + " type")
                    : new ClassCastException();
        }
        if (!Modifier.isVolatile(field.getModifiers())) {
            throw new IllegalArgumentException("Must be volatile type");
        }
        if (Modifier.isStatic(field.getModifiers())) {
            throw new IllegalArgumentException();
        }
        field.setAccessible(true);
    }

    private static boolean mayUse(Class<?> caller, Class<?> owner, int modifiers) {
        if (Modifier.isPrivate(modifiers)) {
            return caller.isNestmateOf(owner);
        }
        return Modifier.isPublic(modifiers) || Raw.inSamePackage(caller, owner)
                || Modifier.isProtected(modifiers) && owner.isAssignableFrom(caller);
    }

    private Object checked(Object target) {
        if (!field.getDeclaringClass().isInstance(target)) {
            throw new ClassCastException();
        }
        return target;
    }

    Object get(Object target) {
        try {
            return field.get(checked(target));
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        }
    }

    synchronized void set(Object target, Object value) {
        try {
            field.set(checked(target), field.getType().isPrimitive() ? value : field.getType().cast(value));
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        }
    }

    synchronized boolean compareAndSet(Object target, Object expected, Object next) {
        Object now = get(target);
        boolean matches = field.getType().isPrimitive() ? now.equals(expected) : now == expected;
        if (matches) {
            set(target, next);
        }
        return matches;
    }
}
