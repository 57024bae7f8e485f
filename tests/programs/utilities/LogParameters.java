import java.math.BigDecimal;
import java.util.Date;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

// test: options -Duser.timezone=UTC
// test: skip stress
/** Messages without a typed element, which logging fills without MessageFormat. */
public class LogParameters extends SeededSteps {
    static final String[] PIECES = {"{0}", "{1}", "{2}", "{3}", "{4}", "{5}", "{6}", "{12}", "{01}", "}", "'",
            "''", "a", " ", "7", "{x}"};

    static void show(Object... values) {
        LogRecord entry = new LogRecord(Level.INFO, "{0} {1} {2} {3}");
        entry.setParameters(values);
        System.out.println(new SimpleFormatter().formatMessage(entry));
    }

    static void values() {
        show(0.0, -0.0, Double.NaN, Float.NEGATIVE_INFINITY);
        show(999.9995, -0.0001, 1e21, Double.MIN_VALUE);
        show(0.0625, 0.1875, 0.0015, (byte) -128);
        show(new Date(0), new Date(1_700_000_000_000L), new BigDecimal("1E+5"), BigDecimal.TEN.toBigInteger().pow(21));
        for (int i = 0; i < 100; i++) {
            long half = 10L * next(1 << next(24)) + 5;
            show(half / 1e4, -half / 1e4f, BigDecimal.valueOf(half, next(9)), half / Math.pow(7, next(12)));
        }
    }

    public static void main(String[] args) {
        values();
        LogRecord entry = new LogRecord(Level.INFO, "");
        entry.setParameters(
                new Object[] {"it's {1}", -123456, Long.MIN_VALUE, null, (short) 999, new AtomicLong(1000), 1234.5678});
        for (int i = 0; i < 300; i++) {
            StringBuilder message = new StringBuilder();
            for (int count = next(6); count > 0; count--) {
                message.append(PIECES[next(PIECES.length)]);
            }
            entry.setMessage(message.toString());
            System.out.println(message + " -> " + new SimpleFormatter().formatMessage(entry));
        }
    }
}
