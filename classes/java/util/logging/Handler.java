package java.util.logging;

import java.util.Objects;

public abstract class Handler {
    private Level level = Level.ALL;
    private Formatter formatter;
    private Filter filter;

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

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level value) {
        LogManager.checkControl();
        level = Objects.requireNonNull(value);
    }

    public boolean isLoggable(LogRecord entry) {
        return entry != null && level.admits(entry.getLevel()) && (filter == null || filter.isLoggable(entry));
    }
}
