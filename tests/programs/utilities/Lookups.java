import java.nio.LongBuffer;
import java.text.DecimalFormat;
import java.text.FieldPosition;
import java.text.ParsePosition;
import java.text.StringCharacterIterator;
import java.util.BitSet;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.MatchResult;

// test: options -Duser.timezone=UTC
// test: skip stress
/** Searches from a position, and the values of java.text as keys. */
public class Lookups {
    static void log() {
        Logger parent = Logger.getAnonymousLogger();
        parent.setLevel(Level.FINER);
        Logger logger = Logger.getLogger("pump");
        logger.setParent(parent);
        logger.setFilter(entry -> {
            System.out.println(entry.getSourceMethodName() + " " + entry.getMessage() + " " + entry.getThrown());
            return false;
        });
        logger.entering("Pump", "start", new Object[] {1, 2});
        logger.logp(Level.FINE, "Pump", "run", () -> "shown");
        logger.logp(Level.FINEST, "Pump", "run", () -> "hidden");
        logger.logp(Level.INFO, "Pump", "stop", new Error("dry"), () -> "stopped");
    }

    public static void main(String[] args) {
        for (String pattern : new String[] {"\\d+", "\\d*", "x"}) {
            System.out.println(new Scanner("a12 b\n345").findAll(pattern).map(MatchResult::group).toList());
        }
        System.out.println(new Scanner("").useLocale(Locale.US).locale());
        var list = new CopyOnWriteArrayList<>(List.of("a", "b", "a"));
        for (int from = 0; from < 3; from++) {
            System.out.println(list.indexOf("b", from) + " " + list.lastIndexOf("a", from) + list.indexOf("a", 9));
        }
        System.out.println(BitSet.valueOf(LongBuffer.wrap(new long[] {1, 6, 1L << 40}, 1, 2)));

        var values = new HashSet<Object>();
        for (int i = 0; i < 6; i++) {
            values.addAll(List.of(new ParsePosition(i % 2), new FieldPosition(i % 3),
                    new DecimalFormat("0.00%".substring(0, 3 + i % 3)), new StringCharacterIterator("ab", i % 2)));
        }
        System.out.println(values.size() + " " + new ParsePosition(4) + " " + new FieldPosition(1));
        for (long millis : new long[] {-40_000_000_000_000L, -70_000_000_000_000L}) {
            System.out.println(new Date(millis).toString().substring(20));
        }
        log();
    }
}
