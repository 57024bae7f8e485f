import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.ParsePosition;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;

/** Random patterns, settings, numbers and texts for DecimalFormat. An argument gives the number of rounds. */
// test: skip stress
public class RandomDecimals {
    static final Random RANDOM = new Random();
    static final Locale[] LOCALES = {Locale.US, Locale.GERMANY, Locale.forLanguageTag("de-AT"),
            Locale.forLanguageTag("ar-EG"), Locale.forLanguageTag("sv-SE")};
    static final String[] PIECES = {"#", "0", ",", ".", "E0", "E", ";", "-", "%", "\u2030", "\u00a4", "'", "a", " "};
    static final String[] WHOLES = {"", "#", "0", "##0", "#,##0", "#,###", "00", "#,#00", "000,0", "##"};
    static final String[] FRACTIONS = {"", "", ".", ".0", ".00", ".#", ".###", ".0##"};
    static final String[] AFFIXES = {"", "", "", "a", "%", "\u00a4", "\u00a4\u00a4", "-", "'#'", "''", "(", "\u2030"};
    static final String[] TEXTS = {"1", "0", "25", "000", ",", ".", "-", "E", "E-2", "%", "a", "9223372036854775807"};

    public static void main(String[] args) {
        for (int i = args.length > 0 ? Integer.parseInt(args[0]) : 80; i > 0; i--) {
            RANDOM.setSeed(i * 1_000_003L);
            String pattern = RANDOM.nextInt(3) == 0 ? join(PIECES, 1 + RANDOM.nextInt(6)) : usualPattern();
            Locale locale = pick(LOCALES);
            System.out.println("== " + pattern + " " + locale);
            try {
                use(new DecimalFormat(pattern, new DecimalFormatSymbols(locale)));
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
    }

    static String usualPattern() {
        String digits = pick(WHOLES) + pick(FRACTIONS);
        String number = (digits.isEmpty() ? "#" : digits) + (RANDOM.nextInt(4) == 0 ? "E0" : "");
        String positive = pick(AFFIXES) + number + pick(AFFIXES);
        return RANDOM.nextInt(4) == 0 ? positive + ";" + pick(AFFIXES) + number + pick(AFFIXES) : positive;
    }

    static void use(DecimalFormat format) {
        switch (RANDOM.nextInt(16)) {
            case 0 -> format.setMaximumIntegerDigits(RANDOM.nextInt(4));
            case 1 -> format.setMinimumFractionDigits(RANDOM.nextInt(5));
            case 2 -> format.setMultiplier(RANDOM.nextInt(9) - 2);
            case 3 -> format.setParseBigDecimal(true);
            case 4 -> format.setParseIntegerOnly(true);
            case 5 -> format.setGroupingUsed(!format.isGroupingUsed());
            case 6 -> format.setRoundingMode(RoundingMode.values()[RANDOM.nextInt(7)]);
            case 7 -> format.setDecimalSeparatorAlwaysShown(true);
            default -> { }
        }
        System.out.println(format.toPattern() + " " + format.toLocalizedPattern() + " " + format.getMultiplier() + " "
                + format.getMinimumIntegerDigits() + " " + format.getMaximumIntegerDigits() + " "
                + format.getMinimumFractionDigits() + " " + format.getMaximumFractionDigits() + " "
                + format.getGroupingSize() + " " + format.equals(format.clone()));
        for (int i = 0; i < 4; i++) {
            Number value = number();
            FieldPosition field = new FieldPosition(i % 2);
            String text = format.format(value, new StringBuffer(), field).toString();
            System.out.println(value.getClass().getSimpleName() + " " + value + " -> " + text + " "
                    + field.getBeginIndex() + " " + field.getEndIndex());
            parse(format, i < 2 ? text : join(TEXTS, 1 + RANDOM.nextInt(4)));
        }
    }

    static Number number() {
        long whole = RANDOM.nextLong() >> RANDOM.nextInt(64);
        return switch (RANDOM.nextInt(6)) {
            case 0 -> Long.valueOf(whole);
            case 1 -> BigDecimal.valueOf(whole, RANDOM.nextInt(24) - 4);
            case 2 -> Double.valueOf((RANDOM.nextInt(20001) - 10000) / 1000.0);
            case 3 -> Double.valueOf((RANDOM.nextInt(401) - 200) / 8.0);
            case 4 -> Double.valueOf(RANDOM.nextInt(1000000) + "E" + (RANDOM.nextInt(20) - 12));
            default -> pick(new Double[] {0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY});
        };
    }

    static void parse(DecimalFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        System.out.println("  " + text + " <- " + outcome(() -> {
            Number value = format.parse(text, position);
            return (value == null ? "" : value.getClass().getSimpleName()) + " " + value + " " + position;
        }));
    }

    static Object outcome(Callable<Object> step) {
        try {
            return step.call();
        } catch (Exception e) {
            return e.getClass().getName();
        }
    }

    static <T> T pick(T[] choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }

    static String join(String[] pieces, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(pick(pieces));
        }
        return text.toString();
    }
}
