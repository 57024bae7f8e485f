import java.io.IOException;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

public class Logging {
    static class Printer extends Handler {
        @Override
        public void publish(LogRecord entry) {
            if (isLoggable(entry)) {
                System.out.println(entry.getLoggerName() + " " + entry.getLevel() + " "
                        + new SimpleFormatter().formatMessage(entry) + " " + entry.getThrown());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    @SuppressWarnings("removal")
    static void privileged() {
        System.out.println(AccessController.doPrivileged((PrivilegedAction<String>) () -> "allowed"));
        try {
            AccessController.doPrivileged((PrivilegedExceptionAction<String>) () -> {
                throw new IOException("checked");
            });
        } catch (java.security.PrivilegedActionException e) {
            System.out.println(e + " " + e.getException());
        }
    }

    public static void main(String[] args) {
        Logger leaf = Logger.getLogger("app.pump.motor");
        Logger top = Logger.getLogger("app");
        top.setUseParentHandlers(false);
        top.addHandler(new Printer());
        leaf.info("started");
        leaf.fine("hidden");
        Logger middle = Logger.getLogger("app.pump");
        middle.setLevel(Level.parse("FINER"));
        leaf.fine(() -> "shown");
        leaf.entering("Motor", "run", 3);
        leaf.log(Level.WARNING, "{1} of {0}, {2}", new Object[] {"ten", 4});
        leaf.log(Level.SEVERE, "failed", new IllegalStateException("stuck"));
        leaf.setFilter(entry -> entry.getMessage().length() > 3);
        leaf.severe("no");
        System.out.println(leaf.getParent().getName() + " " + leaf.getLevel() + " " + leaf.isLoggable(Level.FINEST)
                + " " + (Logger.getLogger("app") == top) + " " + top.getParent().getHandlers().length + " "
                + Level.parse("850"));
        LogManager.getLogManager().reset();
        System.out.println(
                top.getHandlers().length + " " + LogManager.getLogManager().getLogger("app.pump").getLevel());
        privileged();
    }
}
