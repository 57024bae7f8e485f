// test: skip stress
import java.text.FieldPosition;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;

/** Seeded patterns, and the parsing of what they print, whole or damaged. The arguments are a seed and a count. */
public class DateTexts extends NamedChecks {
    static final String LETTERS = "GyyYMMLwWDddFEuaHkKhmsSzZX";
    static final String[] BETWEEN = {" ", " ", " ", "", "-", ", ", "'T'", "''", "' o''c '"};
    static final String[] ZONES = {"UTC", "GMT-3:30", "Europe/Berlin", "America/Los_Angeles", "Asia/Kolkata"};
    static final Locale[] LOCALES = {Locale.US, Locale.US, Locale.ROOT, Locale.GERMANY, Locale.JAPAN,
        new Locale("ru"), new Locale("ar", "EG"), new Locale("th", "TH")};

    static Random random;

    static String pattern() {
        StringBuilder pattern = new StringBuilder();
        for (int fields = 1 + random.nextInt(6); fields > 0; fields--) {
            char letter = LETTERS.charAt(random.nextInt(LETTERS.length()));
            pattern.append(String.valueOf(letter).repeat(1 + random.nextInt(4)));
            pattern.append(BETWEEN[random.nextInt(BETWEEN.length)]);
        }
        return pattern.toString();
    }

    static String parse(SimpleDateFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        Date date = format.parse(text, position);
        return text + " = " + (date == null ? null : date.getTime()) + " " + position.getIndex() + " "
                + position.getErrorIndex() + " " + format.getTimeZone().getID();
    }

    static Object roundTrip(String pattern, Locale locale, String zone) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
        format.setTimeZone(TimeZone.getTimeZone(zone));
        format.set2DigitYearStart(new Date(random.nextLong() >> 23));
        format.setLenient(random.nextInt(4) != 0);
        if (random.nextInt(8) == 0) {
            format.setDateFormatSymbols(format.getDateFormatSymbols());
        }
        if (random.nextInt(8) == 0) {
            format.getNumberFormat();
        }
        FieldPosition field = new FieldPosition(random.nextInt(18));
        Date date = new Date(random.nextLong() >> (random.nextInt(10) == 0 ? 17 : 22));
        StringBuffer text = format.format(date, new StringBuffer(), field);
        String whole = parse(format, text.toString());
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(2), new String[] {"", " ", "7", "-", ":"}[random.nextInt(5)]);
        return date.getTime() + " " + format.isLenient() + " " + field.getBeginIndex() + "-" + field.getEndIndex() + " "
                + whole + " | " + parse(format, text.toString());
    }

    public static void main(String[] args) {
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 80; cases > 0; cases--) {
            Locale locale = LOCALES[random.nextInt(LOCALES.length)];
            // OpenJDK does not read back the Buddhist week years that it prints.
            String pattern = pattern().replace('Y', locale.getCountry().equals("TH") ? 'y' : 'Y');
            String zone = ZONES[random.nextInt(ZONES.length)];
            show(pattern + " " + locale + " " + zone, () -> roundTrip(pattern, locale, zone));
        }
        for (String text : new String[] {"PDT", "pacific standard time", "CEST", "UTC", "GMT+1:00", "XYZ", "+0100"}) {
            show("zone", () -> parse(new SimpleDateFormat("yyyy z"), "2024 " + text) + " Europe/Paris");
        }
        show("Europe/Paris", () -> parse(new SimpleDateFormat("F dd/MM/yyyy"), "3 19/08/2021"));
        show("weekday in month", () -> parse(new SimpleDateFormat("dd/MM/yyyy F"), "19/08/2021 3"));
        show("long number", () -> parse(new SimpleDateFormat("S"), "123456789012"));
        show("longer number", () -> parse(new SimpleDateFormat("S"), "123456789012345678901234"));
        for (String pattern : new String[] {"yyyy 'open", "q", "", "'''"}) {
            show(pattern, () -> new SimpleDateFormat(pattern).format(0));
        }
    }
}
