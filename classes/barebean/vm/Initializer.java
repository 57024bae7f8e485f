package barebean.vm;

/** Class initialization (JVMS 5.5). The VM pushes this frame, and knows the initializing thread by it. */
final class Initializer {
    private Initializer() {}

    static void initialize(Class<?> type) {
        if (!claim(type)) {
            return;
        }
        try {
            run(type);
        } catch (Error e) {
            finish(type, false);
            throw e;
        } catch (Throwable e) {
            finish(type, false);
            throw new ExceptionInInitializerError(e);
        }
        finish(type, true);
    }

    /** Returns false if another thread came first. */
    private static native boolean claim(Class<?> type);

    /** Initializes the supertypes, and then runs the class's own initializer. */
    private static native void run(Class<?> type) throws NoClassDefFoundError;

    private static native void finish(Class<?> type, boolean succeeded);
}
