// test: skip stress
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Calendar;
import java.util.Formattable;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;

/** Seeded random format strings, well formed or not. The arguments are a seed and a count. */
public class Formats {
    static Random random;

    static void show(String format, Object... arguments) {
        try {
            System.out.printf(Locale.ROOT, "%s [%s]%n", format, String.format(format, arguments));
        } catch (IllegalArgumentException e) {
            System.out.println(format + " " + e);
        }
    }

    static Object argument(char conversion) {
        long whole = random.nextLong() >> random.nextInt(64);
        int kind = random.nextInt(12) == 0 ? random.nextInt(11)
                : "doxX".indexOf(conversion) >= 0 ? random.nextInt(4)
                : "eEfgGa".indexOf(conversion) >= 0 ? 4 + random.nextInt(4) : 8 + random.nextInt(3);
        double[] special = {0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, 9.9996, 0.05, 1e-5, 1e15};
        return switch (kind) {
            case 0 -> whole;
            case 1 -> (int) whole;
            case 2 -> (byte) whole;
            case 3 -> BigInteger.valueOf(whole).shiftLeft(9);
            case 4 -> (int) whole / Math.pow(10, random.nextInt(14));
            case 5 -> (short) whole / 8f;
            case 6 -> special[(int) whole & 7];
            case 7 -> BigDecimal.valueOf(whole | 1, random.nextInt(12) - 2);
            case 8 -> "text é";
            case 9 -> (char) ('a' + (whole & 15));
            default -> whole % 2 == 0 ? null : whole > 0;
        };
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 400; cases > 0; cases--) {
            String conversions = "dddoxXfffeEgGasSbBchn%y";
            char conversion = conversions.charAt(random.nextInt(conversions.length()));
            String format = "%";
            for (int flags = random.nextInt(5) / 2; flags > 0; flags--) {
                format += "-#+ 0,(".charAt(random.nextInt(7));
            }
            format += random.nextInt(3) > 0 ? 1 + random.nextInt(20) : "";
            format += random.nextInt("eEfgGas".indexOf(conversion) >= 0 ? 2 : 15) == 0 ? "." + random.nextInt(18) : "";
            // OpenJDK pads %a with zeros before it has applied the precision.
            show((conversion == 'a' ? format.replace('0', '1') : format) + conversion, argument(conversion));
        }
        for (char letter : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray()) {
            Calendar time = Calendar.getInstance(TimeZone.getTimeZone(letter % 2 == 0 ? "UTC" : "GMT-3:30"));
            time.setTimeInMillis(random.nextLong() >>> 22);
            System.out.println(String.format(Locale.US, "%t" + letter + " %<-12T" + letter + "|", time));
        }
        for (String format : new String[] {"%tS", "%t", "%tx", "%.2tS", "%-tS", "%05tS", "%2$tS", "%3$tS"}) {
            show(format, 12345L, "text");
        }
        show("%2$s %s %<s %1$s %s", "a", "b");
        show("%3$s", 1);
        show("%0$s", 1);
        show("%<s", 1);
        show("100%");
        show("%c", 0x110000);
        show("%s", (Object[]) null);
        Formattable custom =
                (formatter, flags, width, precision) -> formatter.format("%d/%d/%d", flags, width, precision);
        show("%-#7.2S", custom);
    }
}
