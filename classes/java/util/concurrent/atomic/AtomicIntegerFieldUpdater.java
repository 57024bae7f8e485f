package java.util.concurrent.atomic;

import barebean.vm.Frames;
import java.util.function.IntUnaryOperator;

public abstract class AtomicIntegerFieldUpdater<T> {
    protected AtomicIntegerFieldUpdater() {}

    public static <T> AtomicIntegerFieldUpdater<T> newUpdater(Class<T> owner, String name) {
        VolatileField field = new VolatileField(Frames.caller(), owner, name, int.class);
        return new AtomicIntegerFieldUpdater<>() {
            public int get(T target) {
                return (Integer) field.get(target);
            }

            public void set(T target, int value) {
                field.set(target, value);
            }

            public boolean compareAndSet(T target, int expected, int next) {
                return field.compareAndSet(target, expected, next);
            }
        };
    }

    public abstract int get(T target);

    public abstract void set(T target, int value);

    public abstract boolean compareAndSet(T target, int expected, int next);

    private int update(T target, IntUnaryOperator function, boolean givesNew) {
        while (true) {
            int old = get(target);
            int next = function.applyAsInt(old);
            if (compareAndSet(target, old, next)) {
                return givesNew ? next : old;
            }
        }
    }

    public boolean weakCompareAndSet(T target, int expected, int next) {
        return compareAndSet(target, expected, next);
    }

    public void lazySet(T target, int value) {
        set(target, value);
    }

    public int getAndSet(T target, int value) {
        return update(target, old -> value, false);
    }

    public final int getAndUpdate(T target, IntUnaryOperator function) {
        return update(target, function, false);
    }

    public final int updateAndGet(T target, IntUnaryOperator function) {
        return update(target, function, true);
    }

    public int getAndAdd(T target, int amount) {
        return update(target, old -> old + amount, false);
    }

    public int addAndGet(T target, int amount) {
        return getAndAdd(target, amount) + amount;
    }

    public int getAndIncrement(T target) {
        return getAndAdd(target, 1);
    }

    public int getAndDecrement(T target) {
        return getAndAdd(target, -1);
    }

    public int incrementAndGet(T target) {
        return addAndGet(target, 1);
    }

    public int decrementAndGet(T target) {
        return addAndGet(target, -1);
    }
}
