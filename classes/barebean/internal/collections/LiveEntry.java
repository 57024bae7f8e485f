package barebean.internal.collections;

import java.util.Map;
import java.util.Objects;

/** An entry that shows and sets the current value of another. */
public abstract class LiveEntry<K, V> implements Map.Entry<K, V> {
    public final Map.Entry<?, V> source;

    protected LiveEntry(Map.Entry<?, V> source) {
        this.source = source;
    }

    public V getValue() {
        return source.getValue();
    }

    public V setValue(V value) {
        return source.setValue(value);
    }

    public boolean equals(Object other) {
        return other instanceof Map.Entry<?, ?> entry && Objects.equals(getKey(), entry.getKey())
                && Objects.equals(getValue(), entry.getValue());
    }

    public int hashCode() {
        return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
    }

    public String toString() {
        return getKey() + "=" + getValue();
    }
}
