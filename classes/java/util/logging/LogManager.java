package java.util.logging;

import barebean.internal.Shutdown;
import barebean.vm.Vm;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.ArrayList;

/** There is no configuration: this only finds the loggers, and resets them. */
public class LogManager {
    private static final LogManager INSTANCE = new LogManager();

    protected LogManager() {}

    public static LogManager getLogManager() {
        return INSTANCE;
    }

    public Logger getLogger(String name) {
        return name.equals(Logger.GLOBAL_LOGGER_NAME) ? Logger.getGlobal() : LoggerNode.find(name);
    }

    public void reset() {
        checkControl();
        resetAll();
    }

    private static void resetAll() {
        ArrayList<Logger> loggers = LoggerNode.all();
        for (int i = 0; i < loggers.size(); i++) {
            loggers.get(i).reset();
        }
    }

    /** From now on the end of the run closes the handlers, so that each writes what it still holds. */
    static void closeHandlersAtExit() {
        Shutdown.afterHooks = LogManager::resetAtExit;
    }

    /** Whoever may exit need not have the right to close a handler. */
    private static void resetAtExit() {
        if (Vm.manager == null) {
            resetAll();
            return;
        }
        AccessController.doPrivileged((PrivilegedAction<Void>) () -> {
            resetAll();
            return null;
        });
    }

    static void checkControl() {
        if (Vm.manager != null) {
            Vm.manager.checkPermission(new LoggingPermission("control", null));
        }
    }
}
