// test: skip stress
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** The change from the Julian calendar, in 1582 and in 1752, and the ends of time. The argument is a step in days. */
public class JulianDays extends NamedChecks {
    static final long DAY = 86_400_000;
    static final long[] CHANGES = {-141_427 * DAY, -79_366 * DAY};

    static GregorianCalendar at(long change, long time) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"), Locale.US);
        calendar.setGregorianChange(new Date(change));
        calendar.setTimeInMillis(time);
        return calendar;
    }

    static String fields(Calendar calendar) {
        StringBuilder text = new StringBuilder();
        for (int field = Calendar.ERA; field <= Calendar.DAY_OF_WEEK_IN_MONTH; field++) {
            text.append(calendar.get(field)).append(' ');
        }
        return text.toString();
    }

    static void showDay(long change, long time) {
        System.out.println(fields(at(change, time)));
        // When it sets or rolls weeks in this year, OpenJDK contradicts the fields that it gives.
        for (int field : new int[] {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_YEAR}) {
            Calendar added = at(change, time);
            added.add(field, 1);
            Calendar rolled = at(change, time);
            rolled.roll(field, -2);
            Calendar same = at(change, time);
            same.set(field, same.get(field));
            System.out.println(" " + field + " most " + same.getActualMaximum(field) + " add "
                    + (added.getTimeInMillis() - time) / DAY + " roll " + (rolled.getTimeInMillis() - time) / DAY
                    + " set " + (same.getTimeInMillis() - time) / DAY);
        }
    }

    public static void main(String[] args) {
        int step = args.length > 0 ? Integer.parseInt(args[0]) : 23;
        for (long change : CHANGES) {
            for (int day = -46; day < 100; day += step) {
                showDay(change, change + day * DAY);
            }
            GregorianCalendar calendar = at(change, 0);
            for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
                System.out.println(calendar.getMinimum(field) + " " + calendar.getGreatestMinimum(field) + " "
                        + calendar.getLeastMaximum(field) + " " + calendar.getMaximum(field));
            }
            for (int year : new int[] {-4, 0, 1500, 1582, 1600, 1700, 1752, 1800, 1900, 2000}) {
                System.out.print(calendar.isLeapYear(year) ? 'L' : '-');
            }
            for (boolean lenient : new boolean[] {true, false}) {
                calendar.setLenient(lenient);
                calendar.set(1582, Calendar.OCTOBER, 10);
                show("skipped", calendar::getTimeInMillis);
            }
        }
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+5"));
        for (long time : new long[] {Long.MIN_VALUE, Long.MAX_VALUE, CHANGES[0] - DAY, CHANGES[0], -1L << 46, 0}) {
            Calendar calendar = Calendar.getInstance();
            calendar.setTimeInMillis(time);
            System.out.println(fields(calendar) + new Date(time));
            System.out.println(time == Long.MIN_VALUE ? 0 : calendar.getActualMaximum(Calendar.YEAR));
            System.out.println(String.format("%tF %<tj %<tC %<ts %<tN %<tr", time));
        }
    }
}
