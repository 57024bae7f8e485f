package barebean.vm;

/** Starts the application. */
public final class Launcher {
    private Launcher() {}

    /** Runs the main method. */
    public static void launch() {
        Object instance = prepare();
        if (instance != null) {
            construct(instance);
        }
        callMain(instance, arguments());
    }

    /** Initializes the main class, and returns a blank instance of it if its main method needs one. */
    private static native Object prepare();

    private static native void construct(Object instance);

    private static native String[] arguments();

    private static native void callMain(Object instance, String[] arguments);
}
