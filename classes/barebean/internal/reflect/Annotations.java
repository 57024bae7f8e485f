package barebean.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Array;

/** Finds the annotations of declarations. They are read again on each call. */
public final class Annotations {
    private Annotations() {}

    public static Annotation[] declared(Declaration declaration) {
        Detail detail = Detail.annotations(declaration);
        return detail == null ? new Annotation[0] : new AnnotationReader(detail).annotations();
    }

    /** Those of each parameter or record component. Leading parameters that the compiler added have none. */
    public static Annotation[][] ofParts(Declaration declaration, int count) {
        Detail detail = Detail.partAnnotations(declaration);
        AnnotationReader reader = detail == null ? null : new AnnotationReader(detail);
        int added = count - (detail == null ? 0 : detail.count());
        Annotation[][] parts = new Annotation[count][];
        for (int i = 0; i < count; i++) {
            parts[i] = i < added ? new Annotation[0] : reader.annotations();
        }
        return parts;
    }

    /** Null if the method has none. */
    public static Object defaultValue(Declaration method) {
        Object value = AnnotationReader.defaultValue(method);
        if (value instanceof RuntimeException failure) {
            throw failure;
        }
        return value;
    }

    /** The class's own, after those that it inherits. */
    public static Annotation[] present(Class<?> type) {
        Annotation[] found = {};
        if (type.getSuperclass() != null) {
            for (Annotation annotation : present(type.getSuperclass())) {
                found = isInherited(annotation.annotationType()) ? put(found, annotation) : found;
            }
        }
        for (Annotation annotation : declared(Declaration.of(type))) {
            found = put(found, annotation);
        }
        return found;
    }

    public static boolean isInherited(Class<?> annotationType) {
        return find(declared(Declaration.of(annotationType)), Inherited.class) != null;
    }

    public static <T extends Annotation> T find(Annotation[] annotations, Class<T> type) {
        type.getClass();
        for (Annotation annotation : annotations) {
            if (annotation.annotationType() == type) {
                return type.cast(annotation);
            }
        }
        return null;
    }

    /** The annotations of a type, with those that its container holds. */
    @SuppressWarnings("unchecked")
    public static <T extends Annotation> T[] findRepeated(Annotation[] annotations, Class<T> type) {
        Repeatable repeatable = find(declared(Declaration.of(type)), Repeatable.class);
        Object[] found = (Object[]) Array.newInstance(type, 0);
        for (Annotation annotation : annotations) {
            if (annotation.annotationType() == type) {
                found = join(found, new Object[] {annotation});
            } else if (repeatable != null && annotation.annotationType() == repeatable.value()) {
                found = join(found, (Object[]) AnnotationValues.of(annotation).value("value"));
            }
        }
        return (T[]) found;
    }

    /** Replaces the annotation of the same type, or adds to the end. */
    static Annotation[] put(Annotation[] annotations, Annotation annotation) {
        for (int i = 0; i < annotations.length; i++) {
            if (annotations[i].annotationType() == annotation.annotationType()) {
                annotations[i] = annotation;
                return annotations;
            }
        }
        return (Annotation[]) join(annotations, new Object[] {annotation});
    }

    private static Object[] join(Object[] first, Object[] second) {
        Object[] both = (Object[]) Array.newInstance(first.getClass().getComponentType(), first.length + second.length);
        System.arraycopy(first, 0, both, 0, first.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
