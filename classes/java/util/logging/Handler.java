package java.util.logging;

import barebean.internal.Encoding;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;

public abstract class Handler {
    private Level level = Level.ALL;
    private Formatter formatter;
    private Filter filter;
    private ErrorManager errorManager = new ErrorManager();
    private String encoding;
    /** Null for UTF-8. */
    Charset charset;

    protected Handler() {}

    Handler(Level level, Formatter formatter) {
        this.level = level;
        this.formatter = Objects.requireNonNull(formatter);
    }

    public abstract void publish(LogRecord entry);

    public abstract void flush();

    public abstract void close();

    public Formatter getFormatter() {
        return formatter;
    }

    public void setFormatter(Formatter value) {
        LogManager.checkControl();
        formatter = Objects.requireNonNull(value);
    }

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter value) {
        LogManager.checkControl();
        filter = value;
    }

    public String getEncoding() {
        return encoding;
    }

    public void setEncoding(String name) throws UnsupportedEncodingException {
        LogManager.checkControl();
        charset = name == null ? null : Encoding.forName(name);
        encoding = name;
    }

    public ErrorManager getErrorManager() {
        LogManager.checkControl();
        return errorManager;
    }

    public void setErrorManager(ErrorManager value) {
        LogManager.checkControl();
        errorManager = Objects.requireNonNull(value);
    }

    protected void reportError(String message, Exception failure, int code) {
        try {
            errorManager.error(message, failure, code);
        } catch (RuntimeException second) {
            System.err.println("Handler.reportError caught:");
            second.printStackTrace();
        }
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level value) {
        LogManager.checkControl();
        level = Objects.requireNonNull(value);
    }

    public boolean isLoggable(LogRecord entry) {
        return entry != null && getLevel().admits(entry.getLevel()) && passes(getFilter(), entry);
    }

    static boolean passes(Filter filter, LogRecord entry) {
        return filter == null || filter.isLoggable(entry);
    }
}
