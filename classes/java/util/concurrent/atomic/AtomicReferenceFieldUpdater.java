package java.util.concurrent.atomic;

import barebean.internal.collections.Checks;
import barebean.vm.Frames;
import java.util.function.UnaryOperator;

public abstract class AtomicReferenceFieldUpdater<T, V> {
    protected AtomicReferenceFieldUpdater() {}

    public static <T, V> AtomicReferenceFieldUpdater<T, V> newUpdater(Class<T> owner, Class<V> type, String name) {
        VolatileField field = new VolatileField(Frames.caller(), owner, name, type);
        Checks.argument(!type.isPrimitive(), "Must be reference type");
        return new AtomicReferenceFieldUpdater<>() {
            public V get(T target) {
                return type.cast(field.get(target));
            }

            public void set(T target, V value) {
                field.set(target, value);
            }

            public boolean compareAndSet(T target, V expected, V next) {
                return field.compareAndSet(target, expected, type.cast(next));
            }
        };
    }

    public abstract V get(T target);

    public abstract void set(T target, V value);

    public abstract boolean compareAndSet(T target, V expected, V next);

    private V update(T target, UnaryOperator<V> function, boolean givesNew) {
        while (true) {
            V old = get(target);
            V next = function.apply(old);
            if (compareAndSet(target, old, next)) {
                return givesNew ? next : old;
            }
        }
    }

    public boolean weakCompareAndSet(T target, V expected, V next) {
        return compareAndSet(target, expected, next);
    }

    public void lazySet(T target, V value) {
        set(target, value);
    }

    public V getAndSet(T target, V value) {
        return update(target, old -> value, false);
    }

    public final V getAndUpdate(T target, UnaryOperator<V> function) {
        return update(target, function, false);
    }

    public final V updateAndGet(T target, UnaryOperator<V> function) {
        return update(target, function, true);
    }
}
