package java.lang;

import java.lang.ref.WeakReference;

/** The classes of loaders that lock by name. They are held weakly, so that one can still be unloaded. */
final class ParallelLoaders {
    private static ParallelLoaders first;

    private final WeakReference<Class<?>> type;
    private ParallelLoaders next;

    private ParallelLoaders(Class<?> type) {
        this.type = new WeakReference<>(type);
    }

    static synchronized boolean register(Class<?> type) {
        if (!ClassLoader.class.isAssignableFrom(type)) {
            throw new IllegalCallerException(type + " not a subclass of ClassLoader");
        }
        if (type.getSuperclass() != ClassLoader.class && !includes(type.getSuperclass())) {
            return false;
        }
        ParallelLoaders added = new ParallelLoaders(type);
        added.next = first;
        for (ParallelLoaders kept = added; kept.next != null;) {
            if (kept.next.type.get() == null) {
                kept.next = kept.next.next;
            } else {
                kept = kept.next;
            }
        }
        first = added;
        return true;
    }

    static boolean includes(Class<?> type) {
        ParallelLoaders each = first;
        while (each != null && each.type.get() != type) {
            each = each.next;
        }
        return each != null;
    }
}
