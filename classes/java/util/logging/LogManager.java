package java.util.logging;

import barebean.vm.Vm;

/** There is no configuration: this only finds the loggers, and resets them. */
public class LogManager {
    private static final LogManager INSTANCE = new LogManager();

    protected LogManager() {}

    public static LogManager getLogManager() {
        return INSTANCE;
    }

    public Logger getLogger(String name) {
        return name.isEmpty() ? Logger.getLogger(name) : Logger.find(name);
    }

    public void reset() {
        checkControl();
        Logger.resetAll();
    }

    static void checkControl() {
        if (Vm.manager != null) {
            Vm.manager.checkPermission(new LoggingPermission("control", null));
        }
    }
}
