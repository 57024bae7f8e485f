package java.util.logging;

import barebean.internal.Gregorian;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.TimeZone;

/** Prints OpenJDK's default two lines, in English whatever the locale. It reads no format from a property. */
public class SimpleFormatter extends Formatter {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    public SimpleFormatter() {}

    @Override
    public String format(LogRecord entry) {
        StringBuilder text = new StringBuilder();
        appendTime(text, entry.getMillis());
        String source = entry.getSourceClassName();
        text.append(source == null ? entry.getLoggerName() : source);
        if (source != null && entry.getSourceMethodName() != null) {
            text.append(' ').append(entry.getSourceMethodName());
        }
        text.append('\n').append(entry.getLevel().toString()).append(": ").append(formatMessage(entry)).append('\n');
        if (entry.getThrown() != null) {
            ByteArrayOutputStream trace = new ByteArrayOutputStream();
            entry.getThrown().printStackTrace(new PrintStream(trace));
            text.append(trace.toString()).append('\n');
        }
        return text.toString();
    }

    /** As in "Jan 02, 2026 3:04:05 PM ". */
    private static void appendTime(StringBuilder text, long millis) {
        Gregorian date = new Gregorian(Math.floorDiv(millis + TimeZone.getDefault().getOffset(millis), 1000));
        int hour = date.secondOfDay / 3600;
        text.append(MONTHS.substring(3 * date.month - 3, 3 * date.month)).append(' ');
        text.append(Gregorian.pad(date.day, 2));
        text.append(", ").append(Gregorian.pad(date.year, 4)).append(' ').append((hour + 11) % 12 + 1);
        text.append(date.time().substring(2)).append(hour < 12 ? " AM " : " PM ");
    }
}
