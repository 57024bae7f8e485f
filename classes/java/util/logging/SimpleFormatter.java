package java.util.logging;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Prints one line with the level, the logger and the message, and no date, since a board may know none. */
public class SimpleFormatter extends Formatter {
    public SimpleFormatter() {}

    @Override
    public String format(LogRecord entry) {
        String line = entry.getLevel() + " " + entry.getLoggerName() + ": " + formatMessage(entry) + "\n";
        if (entry.getThrown() == null) {
            return line;
        }
        ByteArrayOutputStream trace = new ByteArrayOutputStream();
        entry.getThrown().printStackTrace(new PrintStream(trace));
        return line + trace;
    }
}
