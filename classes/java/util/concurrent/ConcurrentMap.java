package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The compound methods retry with the atomic ones, which every implementation supplies. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);

    boolean remove(Object key, Object value);

    boolean replace(K key, V expected, V value);

    V replace(K key, V value);

    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null ? value : fallback;
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V value = get(key);
        if (value == null && (value = function.apply(key)) != null) {
            V winner = putIfAbsent(key, value);
            return winner != null ? winner : value;
        }
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        for (V old; (old = get(key)) != null;) {
            V value = function.apply(key, old);
            if (swap(key, old, value)) {
                return value;
            }
        }
        return null;
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        while (true) {
            V old = get(key);
            V value = function.apply(key, old);
            if (swap(key, old, value)) {
                return value;
            }
        }
    }

    default V merge(K key, V given, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(given);
        Objects.requireNonNull(function);
        while (true) {
            V old = get(key);
            V value = old == null ? given : function.apply(old, given);
            if (swap(key, old, value)) {
                return value;
            }
        }
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        for (K key : keySet()) {
            for (V old; (old = get(key)) != null && !replace(key, old, function.apply(key, old));) {
                continue;
            }
        }
    }

    private boolean swap(K key, V old, V value) {
        return old == null      ? value == null || putIfAbsent(key, value) == null
                : value == null ? remove(key, old)
                                : replace(key, old, value);
    }
}
