package java.lang.ref;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadFactory;

/** Each cleaner has a daemon thread, which runs until the program ends. */
public final class Cleaner {
    private final ReferenceQueue<Object> queue = new ReferenceQueue<>();

    /** Keeps the references themselves alive until they have been cleaned. */
    private final Set<Registration> registrations = new HashSet<>();

    private Cleaner() {}

    public static Cleaner create() {
        return create(task -> new Thread(task, "Cleaner"));
    }

    public static Cleaner create(ThreadFactory factory) {
        Cleaner cleaner = new Cleaner();
        Thread thread = factory.newThread(cleaner::serve);
        thread.setDaemon(true);
        thread.start();
        return cleaner;
    }

    public synchronized Cleanable register(Object object, Runnable action) {
        Registration registration = new Registration(
                Objects.requireNonNull(object, "obj"), Objects.requireNonNull(action, "action"));
        registrations.add(registration);
        return registration;
    }

    private synchronized boolean unregister(Registration registration) {
        return registrations.remove(registration);
    }

    private void serve() {
        while (true) {
            try {
                ((Cleanable) queue.remove()).clean();
            } catch (Throwable ignored) {
                // One failing action must not stop the others.
            }
        }
    }

    public interface Cleanable {
        void clean();
    }

    private final class Registration extends PhantomReference<Object> implements Cleanable {
        private final Runnable action;

        Registration(Object object, Runnable action) {
            super(object, Cleaner.this.queue);
            this.action = action;
        }

        public void clean() {
            if (unregister(this)) {
                clear();
                action.run();
            }
        }
    }
}
