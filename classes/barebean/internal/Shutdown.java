package barebean.internal;

import barebean.vm.Vm;

/** The end of a run. */
public final class Shutdown {
    /**
     * Runs the shutdown hooks and waits for them. Null until one is registered, so others link none of that.
     */
    public static Runnable hooks;

    /** Closes the log's handlers, which the hooks may still have used. Null until a logger is given one. */
    public static Runnable afterHooks;

    private Shutdown() {}

    public static void exit(int status) {
        if (hooks != null) {
            hooks.run();
        }
        if (afterHooks != null) {
            afterHooks.run();
        }
        Vm.halt(status);
    }
}
