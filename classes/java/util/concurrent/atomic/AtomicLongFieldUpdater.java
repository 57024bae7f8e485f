package java.util.concurrent.atomic;

import barebean.vm.Frames;
import java.util.function.LongUnaryOperator;

public abstract class AtomicLongFieldUpdater<T> {
    protected AtomicLongFieldUpdater() {}

    public static <T> AtomicLongFieldUpdater<T> newUpdater(Class<T> owner, String name) {
        VolatileField field = new VolatileField(Frames.caller(), owner, name, long.class);
        return new AtomicLongFieldUpdater<>() {
            public long get(T target) {
                return (Long) field.get(target);
            }

            public void set(T target, long value) {
                field.set(target, value);
            }

            public boolean compareAndSet(T target, long expected, long next) {
                return field.compareAndSet(target, expected, next);
            }
        };
    }

    public abstract long get(T target);

    public abstract void set(T target, long value);

    public abstract boolean compareAndSet(T target, long expected, long next);

    private long update(T target, LongUnaryOperator function, boolean givesNew) {
        while (true) {
            long old = get(target);
            long next = function.applyAsLong(old);
            if (compareAndSet(target, old, next)) {
                return givesNew ? next : old;
            }
        }
    }

    public boolean weakCompareAndSet(T target, long expected, long next) {
        return compareAndSet(target, expected, next);
    }

    public void lazySet(T target, long value) {
        set(target, value);
    }

    public long getAndSet(T target, long value) {
        return update(target, old -> value, false);
    }

    public final long getAndUpdate(T target, LongUnaryOperator function) {
        return update(target, function, false);
    }

    public final long updateAndGet(T target, LongUnaryOperator function) {
        return update(target, function, true);
    }

    public long getAndAdd(T target, long amount) {
        return update(target, old -> old + amount, false);
    }

    public long addAndGet(T target, long amount) {
        return getAndAdd(target, amount) + amount;
    }

    public long getAndIncrement(T target) {
        return getAndAdd(target, 1);
    }

    public long getAndDecrement(T target) {
        return getAndAdd(target, -1);
    }

    public long incrementAndGet(T target) {
        return addAndGet(target, 1);
    }

    public long decrementAndGet(T target) {
        return addAndGet(target, -1);
    }
}
