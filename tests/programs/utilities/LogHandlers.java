import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import java.util.logging.ErrorManager;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;

// test: skip stress
/** What a record looks like, where it came from, and how a handler starts, fails and ends. */
public class LogHandlers extends NamedChecks {
    /** OpenJDK forgets a logger that nothing refers to. */
    static final Logger LAST = Logger.getLogger("last");

    static class Brackets extends Formatter {
        @Override
        public String getHead(Handler handler) {
            return "<";
        }

        @Override
        public String getTail(Handler handler) {
            return ">";
        }

        @Override
        public String format(LogRecord entry) {
            return entry.getSourceClassName() + "." + entry.getSourceMethodName() + ":" + entry.getMessage().trim();
        }
    }

    static void levels() {
        Level audit = new Level("AUDIT", 850) {};
        new Level("LOUD", 1000) {};
        System.gc();
        show("own", () -> List.of(Level.parse("850"), Level.parse("AUDIT") == audit, Level.parse("LOUD").intValue()));
        show("numbers", () -> List.of(Level.parse("77") == Level.parse("77"),
                Level.parse("+1000"), Level.parse("077")));
        show("unknown", () -> Level.parse("info"));
        show("null", () -> Level.parse(null));
    }

    static void records() {
        SimpleFormatter formatter = new SimpleFormatter();
        LogRecord entry = new LogRecord(Level.WARNING, "hot");
        entry.setLoggerName("pump");
        for (long second : new long[] {0, 43_200, 1_700_000_000, 951_782_400}) {
            TimeZone.setDefault(TimeZone.getTimeZone(second == 0 ? "UTC" : "GMT-03:30"));
            entry.setInstant(Instant.ofEpochSecond(second, 5));
            System.out.print(formatter.format(entry));
            entry.setSourceClassName("Pump");
            entry.setSourceMethodName(second > 0 ? "run" : null);
        }
        Throwable thrown = new IllegalStateException("stuck");
        thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement("Pump", "run", "Pump.java", 3)});
        entry.setThrown(thrown);
        System.out.print(formatter.format(entry));
        entry.setParameters(new Object[] {1234567, 0.12345, "text", null});
        for (String message : new String[] {"{0} {1} {2} {3} {4}", "{1,number,percent} {0,number,#}", "it's {0}",
                     "it''s '{0}' {2}", "it''s {x}", "{2,number}", "{0", "{0,choice,0#none|1#some}"}) {
            entry.setMessage(message);
            System.out.println(formatter.formatMessage(entry));
        }
    }

    static void streams() throws IOException {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        StreamHandler handler = new StreamHandler(sink, new Brackets());
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(handler);
        logger.info("a ");
        logger.warning(() -> "b ");
        logger.logp(Level.INFO, null, null, "c");
        handler.publish(new LogRecord(Level.INFO, "d"));
        handler.close();
        logger.info("after the end");
        show("written", () -> sink + " " + handler.isLoggable(new LogRecord(Level.INFO, "")));

        sink.reset();
        StreamHandler wide = new StreamHandler(sink, new Brackets());
        wide.setEncoding("UTF-16");
        wide.close();
        show(wide.getEncoding(), () -> Arrays.toString(sink.toByteArray()));
    }

    static void failures() {
        StreamHandler handler = new StreamHandler(new OutputStream() {
            @Override
            public void write(int value) {}

            @Override
            public void flush() throws IOException {
                throw new IOException("full");
            }
        }, new Brackets());
        handler.setErrorManager(new ErrorManager() {
            @Override
            public void error(String message, Exception failure, int code) {
                System.out.println("error " + code + " " + failure);
            }
        });
        handler.publish(new LogRecord(Level.INFO, null));
        handler.flush();
        handler.close();
    }

    static void tree() {
        List<Logger> loggers = List.of(Logger.getLogger("a.b.c.d"), Logger.getLogger("a.bc"), Logger.getLogger("a.b.x"),
                Logger.getLogger("a"), Logger.getLogger("a.b.c"), Logger.getLogger("a.b"), Logger.getLogger("a..y"));
        for (Logger logger : loggers) {
            System.out.println(logger.getName() + " in " + logger.getParent().getName());
        }
        show("global", () -> LogManager.getLogManager().getLogger("global").getName());
    }

    public static void main(String[] args) throws IOException {
        levels();
        records();
        streams();
        failures();
        tree();
        // Only the end of the run closes this handler, and so brings out its text.
        LAST.setUseParentHandlers(false);
        LAST.addHandler(new StreamHandler(new BufferedOutputStream(System.out), new Brackets()));
        LAST.info("end");
    }
}
