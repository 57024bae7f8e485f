package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Pair;
import java.io.Serializable;

/** Entries by ordinal, in an array that grows to the highest one used. */
@SuppressWarnings({"serial", "unchecked"})
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    final Class<K> type;
    private Pair<K, V>[] entries = (Pair<K, V>[]) new Pair<?, ?>[0];
    private int size;

    public EnumMap(Class<K> type) {
        this.type = Objects.requireNonNull(type);
    }

    public EnumMap(EnumMap<K, ? extends V> source) {
        this((Map<K, ? extends V>) source);
    }

    public EnumMap(Map<K, ? extends V> source) {
        if (source instanceof EnumMap<K, ? extends V> known) {
            type = known.type;
        } else {
            Checks.argument(!source.isEmpty(), "Specified map is empty");
            type = source.keySet().iterator().next().getDeclaringClass();
        }
        putAll(source);
    }

    final Pair<K, V> entryFor(Object key) {
        if (!(key instanceof Enum<?> constant) || constant.ordinal() >= entries.length) {
            return null;
        }
        Pair<K, V> entry = entries[constant.ordinal()];
        return entry != null && entry.key == key ? entry : null;
    }

    final boolean discard(Object key) {
        if (entryFor(key) == null) {
            return false;
        }
        entries[((Enum<?>) key).ordinal()] = null;
        size--;
        return true;
    }

    public int size() {
        return size;
    }

    public V put(K key, V value) {
        Pair<K, V> entry = entryFor(key);
        if (entry != null) {
            return entry.setValue(value);
        }
        if (key.getDeclaringClass() != type) {
            throw new ClassCastException(key.getClass() + " != " + type);
        }
        int ordinal = key.ordinal();
        if (ordinal >= entries.length) {
            entries = Arrays.copyOf(entries, ordinal + (ordinal >> 1) + 1);
        }
        entries[ordinal] = new Pair<>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Pair<K, V> entry = entryFor(key);
        return discard(key) ? entry.value : null;
    }

    public void clear() {
        Arrays.fill(entries, null);
        size = 0;
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapView<>(this, ENTRIES);
    }

    public EnumMap<K, V> clone() {
        EnumMap<K, V> copy = shallowCopy();
        copy.entries = entries.clone();
        for (Pair<K, V> entry : entries) {
            if (entry != null) {
                copy.entries[entry.key.ordinal()] = new Pair<>(entry.key, entry.value);
            }
        }
        return copy;
    }

    final <T> Iterator<T> iterate(int part) {
        return new Iterator<>() {
            private int next;
            private K last;

            public boolean hasNext() {
                while (next < entries.length && entries[next] == null) {
                    next++;
                }
                return next < entries.length;
            }

            public T next() {
                Checks.present(hasNext());
                last = entries[next].key;
                return select(entries[next++], part);
            }

            public void remove() {
                Checks.state(last != null);
                discard(last);
                last = null;
            }
        };
    }
}
