package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;

public class ThreadLocal<T> {
    private static int made;

    /** Consecutive numbers fill a table evenly. Counting makes no call, so it is atomic. */
    private final int hash = made++;

    private static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;
        Entry next;

        Entry(ThreadLocal<?> key, Object value) {
            super(key);
            this.value = value;
        }
    }

    /** A thread's values, in a hash table. A chain loses the entries of collected keys whenever it is searched. */
    static final class Values {
        private Entry[] chains = new Entry[1];
        private int size;

        private Entry find(ThreadLocal<?> wanted) {
            int slot = wanted.hash & chains.length - 1;
            Entry previous = null;
            for (Entry entry = chains[slot]; entry != null; entry = entry.next) {
                ThreadLocal<?> key = entry.get();
                if (key == wanted) {
                    return entry;
                }
                if (key != null) {
                    previous = entry;
                    continue;
                }
                size--;
                if (previous == null) {
                    chains[slot] = entry.next;
                } else {
                    previous.next = entry.next;
                }
            }
            return null;
        }

        private void link(ThreadLocal<?> key, Entry entry) {
            int slot = key.hash & chains.length - 1;
            entry.next = chains[slot];
            chains[slot] = entry;
            size++;
        }

        private void add(ThreadLocal<?> key, Object value) {
            if (size >= 2 * chains.length) {
                grow();
            }
            link(key, new Entry(key, value));
        }

        private void grow() {
            Entry[] old = chains;
            chains = new Entry[2 * old.length];
            size = 0;
            for (Entry entry : old) {
                for (Entry next; entry != null; entry = next) {
                    next = entry.next;
                    ThreadLocal<?> key = entry.get();
                    if (key != null) {
                        link(key, entry);
                    }
                }
            }
        }

        /** Returns the values that a new thread starts with, or null. */
        @SuppressWarnings("unchecked")
        Values inherited() {
            // A childValue may set other values, so it runs only once this table has been read.
            Entry list = null;
            for (Entry entry : chains) {
                for (; entry != null; entry = entry.next) {
                    if (entry.get() instanceof InheritableThreadLocal<?> key) {
                        Entry copy = new Entry(key, entry.value);
                        copy.next = list;
                        list = copy;
                    }
                }
            }
            Values values = list == null ? null : new Values();
            for (; list != null; list = list.next) {
                if (list.get() instanceof InheritableThreadLocal<?> key) {
                    values.add(key, ((InheritableThreadLocal<Object>) key).childValue(list.value));
                }
            }
            return values;
        }
    }

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<>() {
            @Override
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    private static Values values() {
        Thread.Extras owner = Thread.currentThread().extras();
        if (owner.locals == null) {
            owner.locals = new Values();
        }
        return owner.locals;
    }

    private void store(T value) {
        Values values = values();
        Entry entry = values.find(this);
        if (entry != null) {
            entry.value = value;
        } else {
            values.add(this, value);
        }
    }

    @SuppressWarnings("unchecked")
    public T get() {
        Entry entry = values().find(this);
        if (entry != null) {
            return (T) entry.value;
        }
        T value = initialValue();
        store(value);
        return value;
    }

    public void set(T value) {
        store(value);
    }

    public void remove() {
        Entry entry = values().find(this);
        if (entry != null) {
            entry.clear();
            entry.value = null;
        }
    }
}
