// test: skip stress
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Locale;
import java.util.Random;

public class NumberFormats extends NamedChecks {
    static final String[] PATTERNS = {"#,##0.###", "0.00", "#.##", ".0#", "#", "000", "#,####.0;(#)", "0.0%",
            "'#'0 'o''k'", "0.###E0", "00.0E00", "##0.##E0", "0.", "#.00", ""};

    static String plain(Object text) {
        return text.toString().replace('\u221e', '8');
    }

    public static void main(String[] args) {
        Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (String pattern : PATTERNS) {
            DecimalFormat format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
            show(pattern,
                    ()
                            -> new Object[] {pattern.matches("|.*'") ? "" : format.toPattern(), format.format(0),
                                    format.format(-0.0), plain(format.format(-1 / 0.0)), format.format(Long.MIN_VALUE),
                                    format.format(new BigDecimal("-12345.675"))});
            for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 10; cases > 0; cases--) {
                double value = (random.nextInt() >> random.nextInt(30)) / (random.nextBoolean() ? 1000.0 : 64.0);
                // OpenJDK rounds a tiny value to zero whatever the mode.
                format.setRoundingMode(RoundingMode.values()[Math.abs(value) < 1 ? 6 : random.nextInt(7)]);
                show(value + " " + format.getRoundingMode(),
                        () -> format.format(value) + " " + format.parse(format.format(value)));
            }
        }
        NumberFormat general = NumberFormat.getInstance(Locale.ROOT);
        for (String text : new String[] {
                     "1,234.50x", "-0", "1,", "x", "-", ".5", "1E3", "1E", "2E-1", "99999999999999999999", "NaN"}) {
            ParsePosition position = new ParsePosition(0);
            show(text,
                    () -> general.parse(text, position) + " " + position.getIndex() + " " + position.getErrorIndex());
        }
        for (String bad : new String[] {"0#", "0#0", "#.#0", "0.0.0", "0,", "0E", "'0"}) {
            show(bad, () -> new DecimalFormat(bad).toPattern());
        }
        show("kinds",
                ()
                        -> NumberFormat.getPercentInstance(Locale.US).format(0.256) + " "
                        + NumberFormat.getIntegerInstance(Locale.ROOT).parse("12.9") + " "
                        + general.format(BigInteger.TEN.pow(20)));
        show("unparseable", () -> general.parse("x"));
        general.setMaximumIntegerDigits(3);
        general.setMinimumFractionDigits(4);
        FieldPosition fraction = new FieldPosition(NumberFormat.FRACTION_FIELD);
        show("limits", () -> general.format(12045.5, new StringBuffer(), fraction) + " " + fraction.getBeginIndex());
    }
}
