package barebean.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;

/** What lies behind an annotation's proxy. */
public final class AnnotationValues implements InvocationHandler {
    private static final int HASH_FACTOR = 127;

    private final Class<? extends Annotation> type;
    /** The first of the type's methods. */
    private final Declaration methods;
    /** By the element's number; null where there is no value. */
    private final Object[] values;

    AnnotationValues(Class<? extends Annotation> type) {
        this.type = type;
        methods = Members.declaredMethods(type);
        values = new Object[Raw.methodCount(type)];
    }

    /** Null if the annotation is of somebody else's making. */
    static AnnotationValues of(Object annotation) {
        return annotation instanceof Proxy proxy && Raw.handler(proxy) instanceof AnnotationValues found ? found : null;
    }

    Declaration element(String name) {
        Declaration method = methods;
        while (method != null && !(isElement(method) && method.name().equals(name))) {
            method = method.next;
        }
        return method;
    }

    void set(Declaration element, Object value) {
        values[element.number] = value;
    }

    /** Fills in the defaults, and makes the annotation. */
    Annotation complete() {
        for (Declaration method = methods; method != null; method = method.next) {
            if (isElement(method) && values[method.number] == null) {
                values[method.number] = AnnotationReader.defaultValue(method);
            }
        }
        Proxy proxy = (Proxy) Raw.allocate(Raw.proxyClass(type, new Class<?>[] {type}));
        Raw.setHandler(proxy, this);
        return (Annotation) proxy;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        return answer(proxy, method.getName(), arguments);
    }

    public Object answer(Object proxy, String name, Object[] arguments) {
        if (arguments != null) {
            return proxy == arguments[0] || isEqualTo(arguments[0]);
        }
        return name.equals("annotationType") ? type
                : name.equals("hashCode") ? Integer.valueOf(hash())
                : name.equals("toString") ? describe() : value(name);
    }

    Object value(String name) {
        Declaration element = element(name);
        Object value = element == null ? null : values[element.number];
        if (value == null) {
            throw new IncompleteAnnotationException(type, name);
        } else if (value instanceof RuntimeException failure) {
            throw failure;
        } else if (!value.getClass().isArray()) {
            return value;
        }
        Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
        System.arraycopy(value, 0, copy, 0, Array.getLength(value));
        return copy;
    }

    private static boolean isElement(Declaration method) {
        return Modifier.isAbstract(method.modifiers) && method.parameterCount() == 0;
    }

    private boolean isEqualTo(Object other) {
        if (!type.isInstance(other)) {
            return false;
        }
        try {
            for (Declaration method = methods; method != null; method = method.next) {
                if (isElement(method) && !areEqual(values[method.number], Invoker.invoke(method, other, null))) {
                    return false;
                }
            }
            return true;
        } catch (InvocationTargetException unreadable) {
            return false;
        }
    }

    private static boolean areEqual(Object value, Object other) {
        if (value == null || other == null || !value.getClass().isArray()) {
            return value != null && value.equals(other);
        }
        boolean equal = Array.getLength(value) == Array.getLength(other);
        for (int i = 0; equal && i < Array.getLength(value); i++) {
            equal = Array.get(value, i).equals(Array.get(other, i));
        }
        return equal;
    }

    private int hash() {
        int hash = 0;
        for (Declaration method = methods; method != null; method = method.next) {
            Object value = values[method.number];
            hash += value == null ? 0 : HASH_FACTOR * method.name().hashCode() ^ hashOf(value);
        }
        return hash;
    }

    private static int hashOf(Object value) {
        if (!value.getClass().isArray()) {
            return value.hashCode();
        }
        int hash = 1;
        for (int i = 0; i < Array.getLength(value); i++) {
            hash = 31 * hash + Array.get(value, i).hashCode();
        }
        return hash;
    }

    /** The elements come in the order of their declarations. */
    private String describe() {
        StringBuilder text = new StringBuilder("@").append(type.getName()).append('(');
        String separator = "";
        for (Declaration method = methods; method != null; method = method.next) {
            if (values[method.number] != null) {
                boolean isLoneValue = methods.next == null && method.name().equals("value");
                text.append(separator).append(isLoneValue ? "" : method.name() + "=");
                SourceText.append(text, values[method.number]);
                separator = ", ";
            }
        }
        return text.append(')').toString();
    }
}
