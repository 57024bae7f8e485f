package barebean.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;

/**
 * Turns a detail into annotations. A value that no longer fits its element, or that names a missing class or
 * constant, is read as the RuntimeException that asking for it will throw.
 */
final class AnnotationReader {
    private final Detail detail;

    AnnotationReader(Detail detail) {
        if (detail.isMalformed()) {
            throw new AnnotationFormatError("Unexpected end of annotations.");
        }
        this.detail = detail;
    }

    static Object defaultValue(Declaration element) {
        Detail detail = Detail.defaultValue(element);
        return detail == null ? null : new AnnotationReader(detail).value(element, element.type());
    }

    Annotation[] annotations() {
        Annotation[] annotations = {};
        for (int left = detail.count(); left > 0; left--) {
            if (annotation() instanceof Annotation annotation) {
                annotations = Annotations.put(annotations, annotation);
            }
        }
        return annotations;
    }

    private Object annotation() {
        Object type = type();
        AnnotationValues values = type instanceof Class<?> found && found.isAnnotation()
                ? new AnnotationValues(found.asSubclass(Annotation.class))
                : null;
        for (int left = detail.count(); left > 0; left--) {
            String name = detail.text();
            Declaration element = values == null ? null : values.element(name);
            Object value = value(element, element == null ? null : element.type());
            if (element != null) {
                values.set(element, value);
            }
        }
        return values == null ? type : values.complete();
    }

    /** With no element, it only passes over the value. */
    private Object value(Declaration element, Class<?> expected) {
        char tag = (char) detail.number(1);
        Object value = switch (tag) {
            case 's' -> detail.text();
            case 'c' -> type();
            case 'e' -> constant();
            case '@' -> annotation();
            case '[' -> array(element, expected == null ? null : expected.getComponentType());
            case 'Z' -> detail.number(4) != 0;
            default -> Boxes.box(detail.number(tag == 'J' || tag == 'D' ? 8 : 4), tag);
        };
        if (expected == null || value instanceof RuntimeException
                || (expected.isPrimitive() ? Boxes.kindOf(expected) == tag : expected.isInstance(value))) {
            return value;
        }
        return new AnnotationTypeMismatchException(new Method(element), value.getClass() + "[" + value + "]");
    }

    private Object array(Declaration element, Class<?> component) {
        int length = detail.count();
        Object array = Array.newInstance(component != null ? component : Object.class, length);
        Object result = array;
        for (int i = 0; i < length; i++) {
            Object value = value(element, component);
            if (!(value instanceof RuntimeException)) {
                Array.set(array, i, value);
            } else if (result == array) {
                result = value;
            }
        }
        return result;
    }

    private Object type() {
        String descriptor = detail.text();
        try {
            return detail.load(descriptor);
        } catch (NoClassDefFoundError missing) {
            int start = descriptor.indexOf('L') + 1;
            String name = descriptor.substring(start, Math.max(start, descriptor.length() - 1));
            return new TypeNotPresentException(name.replace('/', '.'), missing);
        }
    }

    @SuppressWarnings("unchecked")
    private Object constant() {
        Object type = type();
        String name = detail.text();
        if (!(type instanceof Class<?> found) || !found.isEnum()) {
            return type instanceof RuntimeException ? type : name.toCharArray();
        }
        for (Object constant : found.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return new EnumConstantNotPresentException((Class<? extends Enum<?>>) found, name);
    }
}
