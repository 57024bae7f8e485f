// test: skip stress
import java.text.DateFormat;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;

/** Seeded calendar arithmetic, and dates as text. The arguments are a seed and a count. */
public class Dates {
    static final String[] PATTERNS = {"yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "EEE, d MMM yyyy HH:mm:ss Z", "yyyyMMddHHmmss",
        "EEEE MMMM d y G h:mm a z", "yyyy D k 'o''clock' XX", "yyyy w u K a", "yyyy M F E", "yyyy M W E"};
    static final int[] ROLLED = {Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_YEAR, Calendar.DAY_OF_WEEK,
            Calendar.AM_PM, Calendar.HOUR, Calendar.MINUTE};

    static void show(String name, Calendar calendar) {
        StringBuilder line = new StringBuilder(name + " " + calendar.getTimeInMillis());
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
            line.append(' ').append(calendar.get(field));
        }
        for (int field = Calendar.WEEK_OF_YEAR; field <= Calendar.DAY_OF_WEEK_IN_MONTH; field++) {
            line.append('/').append(calendar.getActualMaximum(field));
        }
        System.out.println(line);
    }

    static void parse(DateFormat format, String text) {
        try {
            System.out.println(text + " " + format.parse(text).getTime());
        } catch (ParseException e) {
            System.out.println(e + " " + e.getErrorOffset());
        }
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        String[] zones = {"UTC", "GMT+5:30", "GMT-0800", "GMT+1", "Nowhere", "GMT+25"};
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 40; cases > 0; cases--) {
            TimeZone zone = TimeZone.getTimeZone(zones[random.nextInt(zones.length)]);
            Calendar calendar = Calendar.getInstance(zone, Locale.US);
            calendar.setTimeInMillis(random.nextLong() >> 21);
            show(zone.getID(), calendar);
            SimpleDateFormat format = new SimpleDateFormat(PATTERNS[cases % PATTERNS.length], Locale.US);
            format.setTimeZone(zone);
            parse(format, format.format(calendar.getTime()));
            int field = 1 + random.nextInt(14);
            calendar.add(field, random.nextInt(80) - 40);
            show("add " + field, calendar);
            field = ROLLED[random.nextInt(ROLLED.length)];
            // OpenJDK moves by one hour when asked to roll through exactly twelve.
            calendar.roll(field, random.nextInt(80) - 40 | (field == Calendar.HOUR ? 1 : 0));
            show("roll " + field, calendar);
            field = 2 + random.nextInt(13);
            calendar.set(field, field == Calendar.DAY_OF_WEEK ? 1 + random.nextInt(7) : random.nextInt(40) - 3);
            show("set " + field, calendar);
            System.out.println(calendar.getDisplayName(Calendar.MONTH, 1 + cases % 2, Locale.US));
            calendar.setFirstDayOfWeek(Calendar.MONDAY);
            calendar.setMinimalDaysInFirstWeek(4);
            show("ISO", calendar);
        }
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        System.out.println(new GregorianCalendar(2024, 1, 30).getTime() + " " + new Date(0));
        SimpleDateFormat strict = new SimpleDateFormat("yy-MM-dd", Locale.US);
        strict.setLenient(false);
        for (String text : new String[] {"24-02-29", "2023-02-29", "99-1-1x", "2024/02/29", "2024-x"}) {
            parse(strict, text);
        }
        showFields();
    }

    @SuppressWarnings("deprecation")
    static void showFields() {
        Date date = new Date(124, 1, 30, 25, 61, 7);
        date.setMonth(13);
        date.setMinutes(-1);
        System.out.println(date + " " + List.of(date.getYear(), date.getMonth(), date.getDate(), date.getDay(),
                date.getHours(), date.getMinutes(), date.getSeconds(), date.getTimezoneOffset()));
    }
}
