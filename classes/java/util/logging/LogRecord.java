package java.util.logging;

import java.time.Instant;
import java.util.Objects;

/** The source class and method are known only if the caller gave them. */
public class LogRecord {
    private final long millis = System.currentTimeMillis();
    private Level level;
    private String message;
    private String loggerName;
    private String sourceClass;
    private String sourceMethod;
    private Object[] parameters;
    private Throwable thrown;

    public LogRecord(Level level, String message) {
        this.level = Objects.requireNonNull(level);
        this.message = message;
    }

    public long getMillis() {
        return millis;
    }

    public Instant getInstant() {
        return Instant.ofEpochMilli(millis);
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level value) {
        level = Objects.requireNonNull(value);
    }

    public String getMessage() {
        return message;
    }

    public void setMessage(String value) {
        message = value;
    }

    public String getLoggerName() {
        return loggerName;
    }

    public void setLoggerName(String name) {
        loggerName = name;
    }

    public String getSourceClassName() {
        return sourceClass;
    }

    public void setSourceClassName(String name) {
        sourceClass = name;
    }

    public String getSourceMethodName() {
        return sourceMethod;
    }

    public void setSourceMethodName(String name) {
        sourceMethod = name;
    }

    public Object[] getParameters() {
        return parameters;
    }

    public void setParameters(Object[] values) {
        parameters = values;
    }

    public Throwable getThrown() {
        return thrown;
    }

    public void setThrown(Throwable value) {
        thrown = value;
    }
}
