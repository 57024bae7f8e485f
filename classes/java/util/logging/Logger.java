package java.util.logging;

import java.util.ArrayList;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.Supplier;

/** There is no configuration file: the root logs INFO and above to System.err. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";


    private final String name;
    private final ArrayList<Handler> handlers = new ArrayList<>();
    private ResourceBundle bundle;
    Logger parent;
    private Level level;
    private Filter filter;
    private boolean useParentHandlers = true;

    protected Logger(String name, String resourceBundleName) {
        this.name = name;
        bundle = resourceBundleName == null ? null : ResourceBundle.getBundle(resourceBundleName);
    }

    Logger(Logger parent, String name, Level level, Handler handler) {
        this.parent = parent;
        this.name = name;
        this.level = level;
        if (handler != null) {
            handlers.add(handler);
        }
    }

    /** One handler's failure must not keep the others open. */
    final void reset() {
        level = name.isEmpty() ? Level.INFO : null;
        for (Handler handler : getHandlers()) {
            synchronized (this) {
                handlers.remove(handler);
            }
            try {
                handler.close();
            } catch (RuntimeException failure) {
                // As in Java SE, nobody is told.
            }
        }
    }

    public static Logger getLogger(String name) {
        return LoggerNode.findOrMake(name);
    }

    public static final Logger getGlobal() {
        return getLogger(GLOBAL_LOGGER_NAME);
    }

    public static Logger getAnonymousLogger() {
        return new Logger(getLogger(""), null, null, null);
    }

    /** An anonymous logger is its maker's to change. */
    private void checkControl() {
        if (name != null) {
            LogManager.checkControl();
        }
    }

    public String getName() {
        return name;
    }

    public ResourceBundle getResourceBundle() {
        return bundle;
    }

    public Logger getParent() {
        return parent;
    }

    public void setParent(Logger value) {
        Objects.requireNonNull(value);
        LogManager.checkControl();
        parent = value;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level value) {
        checkControl();
        level = value;
    }

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter value) {
        checkControl();
        filter = value;
    }

    public boolean getUseParentHandlers() {
        return useParentHandlers;
    }

    public void setUseParentHandlers(boolean value) {
        checkControl();
        useParentHandlers = value;
    }

    public synchronized void addHandler(Handler handler) {
        checkControl();
        handlers.add(Objects.requireNonNull(handler));
        LogManager.closeHandlersAtExit();
    }

    public synchronized void removeHandler(Handler handler) {
        checkControl();
        handlers.remove(handler);
    }

    public synchronized Handler[] getHandlers() {
        return handlers.toArray(new Handler[0]);
    }

    public boolean isLoggable(Level wanted) {
        if (level == null && parent != null) {
            return parent.isLoggable(wanted);
        }
        return (level == null ? Level.INFO : level).admits(wanted);
    }

    public void log(LogRecord entry) {
        if (!isLoggable(entry.getLevel()) || !Handler.passes(getFilter(), entry)) {
            return;
        }
        for (Logger logger = this; logger != null; logger = logger.getUseParentHandlers() ? logger.getParent() : null) {
            for (Handler handler : logger.getHandlers()) {
                handler.publish(entry);
            }
        }
    }

    private LogRecord entry(Level at, String message, Throwable thrown) {
        LogRecord entry = new LogRecord(at, message, thrown);
        entry.setLoggerName(name);
        Logger owner = this;
        while (owner.bundle == null && owner.parent != null) {
            owner = owner.parent;
        }
        if (owner.bundle != null) {
            entry.setResourceBundle(owner.bundle);
            entry.setResourceBundleName(owner.bundle.getBaseBundleName());
        }
        return entry;
    }

    private static LogRecord with(Object[] parameters, LogRecord entry) {
        entry.setParameters(parameters);
        return entry;
    }

    private static LogRecord from(String source, String method, LogRecord entry) {
        entry.setSourceClassName(source);
        entry.setSourceMethodName(method);
        return entry;
    }

    public void log(Level at, String message) {
        if (isLoggable(at)) {
            log(entry(at, message, null));
        }
    }

    public void log(Level at, Supplier<String> message) {
        if (isLoggable(at)) {
            log(entry(at, message.get(), null));
        }
    }

    public void log(Level at, String message, Object parameter) {
        if (isLoggable(at)) {
            log(with(new Object[] {parameter}, entry(at, message, null)));
        }
    }

    public void log(Level at, String message, Object[] parameters) {
        if (isLoggable(at)) {
            log(with(parameters, entry(at, message, null)));
        }
    }

    public void log(Level at, String message, Throwable thrown) {
        if (isLoggable(at)) {
            log(entry(at, message, thrown));
        }
    }

    public void log(Level at, Throwable thrown, Supplier<String> message) {
        if (isLoggable(at)) {
            log(entry(at, message.get(), thrown));
        }
    }

    public void logp(Level at, String source, String method, String message) {
        if (isLoggable(at)) {
            log(from(source, method, entry(at, message, null)));
        }
    }

    public void logp(Level at, String source, String method, String message, Object parameter) {
        if (isLoggable(at)) {
            log(from(source, method, with(new Object[] {parameter}, entry(at, message, null))));
        }
    }

    public void logp(Level at, String source, String method, String message, Object[] parameters) {
        if (isLoggable(at)) {
            log(from(source, method, with(parameters, entry(at, message, null))));
        }
    }

    public void logp(Level at, String source, String method, String message, Throwable thrown) {
        if (isLoggable(at)) {
            log(from(source, method, entry(at, message, thrown)));
        }
    }

    public void logp(Level at, String source, String method, Supplier<String> message) {
        if (isLoggable(at)) {
            log(from(source, method, entry(at, message.get(), null)));
        }
    }

    public void logp(Level at, String source, String method, Throwable thrown, Supplier<String> message) {
        if (isLoggable(at)) {
            log(from(source, method, entry(at, message.get(), thrown)));
        }
    }

    public void entering(String source, String method, Object[] parameters) {
        StringBuilder message = new StringBuilder("ENTRY");
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            message.append(" {").append(i).append('}');
        }
        logp(Level.FINER, source, method, message.toString(), parameters);
    }

    public void entering(String source, String method) {
        logp(Level.FINER, source, method, "ENTRY");
    }

    public void entering(String source, String method, Object parameter) {
        logp(Level.FINER, source, method, "ENTRY {0}", parameter);
    }

    public void exiting(String source, String method) {
        logp(Level.FINER, source, method, "RETURN");
    }

    public void exiting(String source, String method, Object result) {
        logp(Level.FINER, source, method, "RETURN {0}", result);
    }

    public void throwing(String source, String method, Throwable thrown) {
        logp(Level.FINER, source, method, "THROW", thrown);
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void severe(Supplier<String> message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void warning(Supplier<String> message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void info(Supplier<String> message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void config(Supplier<String> message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void fine(Supplier<String> message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finer(Supplier<String> message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }

    public void finest(Supplier<String> message) {
        log(Level.FINEST, message);
    }
}
