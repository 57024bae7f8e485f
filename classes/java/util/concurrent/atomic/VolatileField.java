package java.util.concurrent.atomic;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** The field behind an updater, reached by reflection. */
final class VolatileField {
    private final Field field;

    VolatileField(Class<?> owner, String name, Class<?> type) {
        try {
            field = owner.getDeclaredField(name);
        } catch (NoSuchFieldException e) {
            throw new RuntimeException(e);
        }
        if (field.getType() != type) {
            throw type.isPrimitive() ? new IllegalArgumentException("Must be " + type + " type")
                                     : new ClassCastException();
        }
        if (!Modifier.isVolatile(field.getModifiers())) {
            throw new IllegalArgumentException("Must be volatile type");
        }
        field.setAccessible(true);
    }

    Object get(Object target) {
        try {
            return field.get(Objects.requireNonNull(field.getDeclaringClass().cast(target)));
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        }
    }

    synchronized void set(Object target, Object value) {
        try {
            field.set(field.getDeclaringClass().cast(target),
                    field.getType().isPrimitive() ? value : field.getType().cast(value));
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
