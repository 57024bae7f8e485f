package java.util.logging;

import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Supplier;

/** There is no configuration file: the root logs INFO and above to System.err. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";

    private static final ArrayList<Logger> NAMED = new ArrayList<>();

    private final String name;
    private final ArrayList<Handler> handlers = new ArrayList<>();
    private Logger parent;
    private Level level;
    private Filter filter;
    private boolean useParentHandlers = true;

    protected Logger(String name, String resourceBundleName) {
        this.name = name;
    }

    static synchronized Logger find(String name) {
        for (Logger logger : NAMED) {
            if (name.equals(logger.name)) {
                return logger;
            }
        }
        return null;
    }

    static synchronized void resetAll() {
        Logger root = getLogger("");
        for (Logger logger : NAMED) {
            logger.level = logger == root ? Level.INFO : null;
            for (Handler handler : logger.getHandlers()) {
                logger.removeHandler(handler);
                handler.close();
            }
        }
    }

    public static synchronized Logger getLogger(String name) {
        Logger known = find(name);
        if (known != null) {
            return known;
        }
        Logger added = new Logger(name, null);
        if (name.isEmpty()) {
            added.level = Level.INFO;
            added.handlers.add(new ConsoleHandler());
        } else {
            added.parent = getLogger("");
            for (Logger logger : NAMED) {
                added.adopt(logger);
                logger.adopt(added);
            }
        }
        NAMED.add(added);
        return added;
    }

    /** Becomes the parent of a descendant, unless that has a nearer one. */
    private void adopt(Logger other) {
        if (other.name.startsWith(name.concat(".")) && other.parent.name != null
                && name.length() > other.parent.name.length()) {
            other.parent = this;
        }
    }

    public static final Logger getGlobal() {
        return getLogger(GLOBAL_LOGGER_NAME);
    }

    public static Logger getAnonymousLogger() {
        Logger logger = new Logger(null, null);
        logger.parent = getLogger("");
        return logger;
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
        if (!isLoggable(entry.getLevel()) || filter != null && !filter.isLoggable(entry)) {
            return;
        }
        for (Logger logger = this; logger != null; logger = logger.useParentHandlers ? logger.parent : null) {
            for (Handler handler : logger.getHandlers()) {
                handler.publish(entry);
            }
        }
    }

    private void emit(Level at, String source, String method, String message, Object[] parameters, Throwable thrown) {
        if (isLoggable(at)) {
            LogRecord entry = new LogRecord(at, message);
            entry.setLoggerName(name);
            entry.setSourceClassName(source);
            entry.setSourceMethodName(method);
            entry.setParameters(parameters);
            entry.setThrown(thrown);
            log(entry);
        }
    }

    public void log(Level at, String message) {
        logp(at, null, null, message);
    }

    public void log(Level at, Supplier<String> message) {
        log(at, (Throwable) null, message);
    }

    public void log(Level at, String message, Object parameter) {
        logp(at, null, null, message, parameter);
    }

    public void log(Level at, String message, Object[] parameters) {
        logp(at, null, null, message, parameters);
    }

    public void log(Level at, String message, Throwable thrown) {
        logp(at, null, null, message, thrown);
    }

    public void log(Level at, Throwable thrown, Supplier<String> message) {
        if (isLoggable(at)) {
            log(at, message.get(), thrown);
        }
    }

    public void logp(Level at, String source, String method, String message) {
        emit(at, source, method, message, null, null);
    }

    public void logp(Level at, String source, String method, String message, Object parameter) {
        emit(at, source, method, message, new Object[] {parameter}, null);
    }

    public void logp(Level at, String source, String method, String message, Object[] parameters) {
        emit(at, source, method, message, parameters, null);
    }

    public void logp(Level at, String source, String method, String message, Throwable thrown) {
        emit(at, source, method, message, null, thrown);
    }

    public void logp(Level at, String source, String method, Supplier<String> message) {
        logp(at, source, method, (Throwable) null, message);
    }

    public void logp(Level at, String source, String method, Throwable thrown, Supplier<String> message) {
        if (isLoggable(at)) {
            logp(at, source, method, message.get(), thrown);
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
