package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;

public class ThreadLocal<T> {
    /** One of a thread's values, on its short list. The list is pruned whenever it is searched. */
    static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;
        Entry next;

        Entry(ThreadLocal<?> key, Object value, Entry next) {
            super(key);
            this.value = value;
            this.next = next;
        }

        /** Returns the list that a new thread starts with. */
        @SuppressWarnings("unchecked")
        Entry inherited() {
            Entry list = null;
            for (Entry entry = this; entry != null; entry = entry.next) {
                if (entry.get() instanceof InheritableThreadLocal<?> key) {
                    list = new Entry(key, ((InheritableThreadLocal<Object>) key).childValue(entry.value), list);
                }
            }
            return list;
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

    private Entry find() {
        Thread.Extras owner = Thread.currentThread().extras();
        Entry previous = null;
        for (Entry entry = owner.locals; entry != null; entry = entry.next) {
            ThreadLocal<?> key = entry.get();
            if (key == this) {
                return entry;
            } else if (key != null) {
                previous = entry;
            } else if (previous == null) {
                owner.locals = entry.next;
            } else {
                previous.next = entry.next;
            }
        }
        return null;
    }

    private void store(T value) {
        Entry entry = find();
        if (entry != null) {
            entry.value = value;
        } else {
            Thread.Extras owner = Thread.currentThread().extras();
            owner.locals = new Entry(this, value, owner.locals);
        }
    }

    @SuppressWarnings("unchecked")
    public T get() {
        Entry entry = find();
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
        Entry entry = find();
        if (entry != null) {
            entry.clear();
            entry.value = null;
        }
    }
}
