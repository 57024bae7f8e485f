// test: skip stress
// test: options -Duser.timezone=America/New_York
import java.text.DateFormat;
import java.text.DateFormatSymbols;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** The default zone, the checks of arguments, and equals, clone and toString of the classes for dates. */
public class DateObjects extends NamedChecks {
    static void showCalendars() {
        Calendar calendar = new GregorianCalendar(2024, Calendar.MARCH, 10, 14, 30);
        System.out.println(calendar);
        Calendar copy = (Calendar) calendar.clone();
        show("equal", () -> new Object[] {copy.equals(calendar), calendar.hashCode(), calendar.isSet(Calendar.ERA)});
        System.out.println(calendar.getTime() + " " + calendar);
        calendar.setLenient(false);
        calendar.set(Calendar.HOUR_OF_DAY, 2);
        show("compared though invalid", () -> new Object[] {calendar.compareTo(copy), calendar.equals(copy)});
        show("in the gap", calendar::getTime);
        show("style", () -> copy.getDisplayName(Calendar.MONTH, 3, Locale.US));
        show("style", () -> copy.getDisplayName(Calendar.MONTH, Calendar.ALL_STYLES, Locale.US));
        show("field", () -> copy.getDisplayNames(17, Calendar.LONG, Locale.US));
        show("no names", () -> copy.getDisplayName(Calendar.YEAR, Calendar.LONG, Locale.US));
        show("no locale", () -> copy.getDisplayName(Calendar.YEAR, Calendar.LONG, null));
        show("no locale", () -> Calendar.getInstance((Locale) null));
        show("no zone", () -> Calendar.getInstance((TimeZone) null));
        show("no date", () -> {
            copy.setTime(null);
            return copy;
        });
        show("offset", () -> {
            copy.add(Calendar.ZONE_OFFSET, 1);
            return copy;
        });
        for (int field = Calendar.MONTH; field < Calendar.ZONE_OFFSET; field++) {
            Calendar far = new GregorianCalendar(2024, Calendar.JANUARY, 31);
            far.add(field, 2_000_000_001);
            long added = far.getTimeInMillis();
            far.roll(field, -2_000_000_001);
            System.out.println(field + " " + added + " " + far.getTimeInMillis());
        }
    }

    static void showFormats() {
        DateFormatSymbols symbols = new DateFormatSymbols(Locale.US);
        DateFormatSymbols changed = (DateFormatSymbols) symbols.clone();
        show("symbols", () -> new Object[] {symbols.equals(changed), symbols.hashCode() == changed.hashCode(),
            symbols.equals(new DateFormatSymbols(Locale.ENGLISH)), symbols.equals(new DateFormatSymbols(Locale.ROOT))});
        String[] halves = {"early", "late"};
        changed.setAmPmStrings(halves);
        halves[1] = "not copied";
        changed.setZoneStrings(new String[][] {{"America/New_York", "Winter", "W", "Summer", "S"}});
        SimpleDateFormat own = new SimpleDateFormat("a zzzz", changed);
        show("own symbols", () -> new Object[] {symbols.equals(changed), own.format(0), own.parse("late S").getTime()});
        show("short row", () -> {
            changed.setZoneStrings(new String[][] {{"UTC"}});
            return changed;
        });
        SimpleDateFormat format = new SimpleDateFormat("yy");
        SimpleDateFormat copy = (SimpleDateFormat) format.clone();
        show("equal", () -> new Object[] {format.equals(copy), copy.getNumberFormat().isGroupingUsed(),
            format.equals(copy), format.toString(), new SimpleDateFormat().toPattern()});
        copy.getCalendar().setFirstDayOfWeek(Calendar.FRIDAY);
        show("other week", () -> format.equals(copy));
        show("century", () -> format.parse("24") + " " + format.parse("99"));
        show("style", () -> DateFormat.getDateInstance(4));
        show("style", () -> DateFormat.getDateTimeInstance(-1, -1));
        show("no pattern", () -> new SimpleDateFormat(null));
        show("no locale", () -> new SimpleDateFormat("y", (Locale) null));
        show("no date", () -> format.format("today"));
    }

    @SuppressWarnings("deprecation")
    static void showDates() {
        Date date = new Date(124, 0, 31, 1, 30);
        date.setMonth(1);
        date.setDate(5);
        show("set together", () -> new Object[] {date.clone(), date.getTimezoneOffset(), date.toGMTString(),
            date.toLocaleString(), Date.UTC(124, 13, 1, 0, 0, 0)});
        show("too late", () -> Date.from(Instant.MAX));
    }

    public static void main(String[] args) {
        System.out.println(String.format("%tc", 1_720_000_000_000L) + " " + TimeZone.getDefault().getID());
        showCalendars();
        showFormats();
        showDates();
        TimeZone zone = TimeZone.getTimeZone("GMT+2");
        TimeZone.setDefault(zone);
        zone.setRawOffset(0);
        TimeZone.getDefault().setRawOffset(0);
        System.out.println(new Date(0));
        TimeZone.setDefault(null);
        System.out.println(new Date(0));
    }
}
