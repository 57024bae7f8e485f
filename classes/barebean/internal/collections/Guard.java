package barebean.internal.collections;

import java.io.Serializable;
import java.util.Objects;

/**
 * The base of the synchronized, checked, unmodifiable and immutable collections. One family of forwarding
 * classes serves them all: a mode says what to check, and a view inherits its owner's mode and lock.
 */
@SuppressWarnings("serial")
public abstract class Guard implements Serializable {
    /** Checks nothing. */
    public static final int OPEN = 0;
    public static final int LOCKED = 1;
    public static final int READ_ONLY = 2;
    /** Read-only, never changed from behind, and unwilling even to look for null. */
    public static final int IMMUTABLE = 3;
    /** Unless LOCKED this is the guard itself, which the common reading methods then do not take. */
    protected Object lock = this;
    protected int mode;
    /** The class of elements or keys, if that is checked. */
    protected Class<?> type;

    Guard(int mode) {
        this.mode = mode;
    }

    public static <G extends Guard> G locked(G guard, Object lock) {
        guard.lock = lock;
        return guard;
    }

    public static <G extends Guard> G checked(G guard, Class<?> type) {
        guard.type = Objects.requireNonNull(type);
        return guard;
    }

    public static boolean isReadOnly(Object collection) {
        return collection instanceof Guard guard && guard.mode >= READ_ONLY;
    }

    protected final <G extends Guard> G share(G view) {
        view.type = type;
        if (mode == LOCKED) {
            view.lock = lock;
        }
        return view;
    }

    /** The lock, for a method that changes the contents. */
    protected final Object writing() {
        if (mode >= READ_ONLY) {
            throw Checks.unsupported();
        }
        return lock;
    }

    protected final Object sought(Object element) {
        return mode == IMMUTABLE ? Objects.requireNonNull(element) : element;
    }

    static <T> T admit(T item, Class<?> type, String role, String container) {
        if (type != null && item != null && !type.isInstance(item)) {
            throw new ClassCastException("Attempt to insert " + item.getClass() + role + " into " + container
                    + " with" + role + " type " + type);
        }
        return item;
    }
}
