package java.lang.reflect;

import barebean.internal.reflect.Annotations;
import java.lang.annotation.Annotation;

public interface AnnotatedElement {
    <T extends Annotation> T getAnnotation(Class<T> type);

    Annotation[] getAnnotations();

    Annotation[] getDeclaredAnnotations();

    default boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    default <T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
        return Annotations.find(getDeclaredAnnotations(), type);
    }

    default <T extends Annotation> T[] getDeclaredAnnotationsByType(Class<T> type) {
        return Annotations.findRepeated(getDeclaredAnnotations(), type);
    }

    default <T extends Annotation> T[] getAnnotationsByType(Class<T> type) {
        T[] found = getDeclaredAnnotationsByType(type);
        Class<?> parent = found.length == 0 && this instanceof Class<?> self ? self.getSuperclass() : null;
        return parent != null && Annotations.isInherited(type) ? parent.getAnnotationsByType(type) : found;
    }
}
