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

    /** Deletes what File.deleteOnExit named. Null until it is called. */
    public static Runnable deletions;

    /** Syncs the volumes. Null until a file is used. */
    public static Runnable files;

    /** Tells MQTT clients that the calling thread, which may be a listener's, will never go on. Null until one is used. */
    public static Runnable beforeHooks;

    /** Delivers what MQTT clients have queued. Null until one is used. */
    public static Runnable messages;

    /** Delivers what was written to sockets. Null until one is used. */
    public static Runnable network;

    private Shutdown() {}

    public static void exit(int status) {
        if (hooks != null) {
            if (beforeHooks != null) {
                beforeHooks.run();
            }
            hooks.run();
        }
        if (afterHooks != null) {
            afterHooks.run();
        }
        if (deletions != null) {
            deletions.run();
        }
        halt(status);
    }

    public static void halt(int status) {
        if (files != null || messages != null || network != null) {
            flush();
        }
        Vm.halt(status);
    }

    /** What a program has written outlasts it, as it does where a kernel holds the data. */
    public static void flush() {
        if (messages != null) {
            syncFiles();
            messages.run();
        }
        if (network != null) {
            // Waiting for a peer may outlast a watchdog, and other threads may write meanwhile.
            syncFiles();
            network.run();
        }
        syncFiles();
    }

    public static void syncFiles() {
        if (files != null) {
            files.run();
        }
    }
}
