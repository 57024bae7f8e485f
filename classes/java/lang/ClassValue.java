package java.lang;

import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

public abstract class ClassValue<T> {
    /** A value that refers to its class keeps the class loaded until it is removed. */
    private final Map<Class<?>, T> values = new WeakHashMap<>();

    protected ClassValue() {}

    protected abstract T computeValue(Class<?> type);

    public T get(Class<?> type) {
        synchronized (values) {
            if (values.containsKey(Objects.requireNonNull(type))) {
                return values.get(type);
            }
        }
        T computed = computeValue(type);
        synchronized (values) {
            T earlier = values.putIfAbsent(type, computed);
            return earlier != null ? earlier : computed;
        }
    }

    public void remove(Class<?> type) {
        synchronized (values) {
            values.remove(type);
        }
    }
}
