// test: skip stress
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** The changes of zones' offsets, and how times near them are read. The argument "all" takes every zone. */
public class ZoneOffsets extends NamedChecks {
    static final String[] SAMPLE = {"Europe/Berlin", "Europe/Dublin", "Asia/Tokyo", "EST", "PST", "Asia/Gaza",
        "Africa/Casablanca", "Africa/Windhoek", "Australia/Lord_Howe", "America/Santiago", "Etc/GMT+5", "Etc/UTC"};
    static final long DAY = 86_400_000;
    static final long FIRST = -2_300_000_000_000L;
    static final long LAST = 4_200_000_000_000L;

    static long digest;

    static void note(long value) {
        digest = digest * 31 + value;
    }

    static void noteChange(Calendar calendar, long before, long after) {
        TimeZone zone = calendar.getTimeZone();
        int offset = zone.getOffset(before);
        while (after - before > 1) {
            long middle = before + (after - before) / 2;
            before = zone.getOffset(middle) == offset ? middle : before;
            after = before == middle ? after : middle;
        }
        note(after);
        for (int minutes = -61; minutes <= 61; minutes += 61) {
            calendar.setTimeInMillis(before);
            calendar.set(Calendar.MINUTE, calendar.get(Calendar.MINUTE) + minutes + 1);
            note(calendar.getTimeInMillis());
            note(calendar.get(Calendar.DST_OFFSET));
        }
    }

    static void showZone(String id, long step) {
        TimeZone zone = TimeZone.getTimeZone(id);
        Calendar calendar = new GregorianCalendar(zone, Locale.US);
        digest = 0;
        for (long time = FIRST; time < LAST; time += step) {
            note(zone.getOffset(time));
            note(zone.inDaylightTime(new Date(time)) ? 1 : 0);
            if (zone.getOffset(time + step) != zone.getOffset(time)) {
                noteChange(calendar, time, time + step);
            }
        }
        System.out.println(zone + " " + zone.hashCode() + " " + zone.observesDaylightTime() + " " + digest + " "
                + zone.getDisplayName() + " " + zone.getDisplayName(true, TimeZone.SHORT, Locale.ROOT));
    }

    public static void main(String[] args) {
        boolean all = args.length > 0;
        for (String id : all ? TimeZone.getAvailableIDs() : SAMPLE) {
            showZone(id, (all ? 25 : 3100) * DAY);
        }
        show("ids", () -> Arrays.hashCode(TimeZone.getAvailableIDs()));
        show("by offset", () -> TimeZone.getAvailableIDs(19_800_000));
        for (String id : new String[] {"GMT+1", "GMT-0", "GMT+123", "GMT+1:2", "GMT+01:02", "GMT+001:02", "GMT+24",
                 "GMT+2359", "GMT+00001", "GMT+:30", "GMT+", "GMT+1:", "GMT+1:02:03", "UTC+1", "utc", "", "#", "*"}) {
            show(id, () -> TimeZone.getTimeZone(id) + " " + TimeZone.getTimeZone(id).getDisplayName());
        }
        TimeZone berlin = TimeZone.getTimeZone("Europe/Berlin");
        TimeZone copy = (TimeZone) berlin.clone();
        show("same", () -> new Object[] {copy.equals(berlin), berlin.hasSameRules(TimeZone.getTimeZone("Europe/Oslo")),
            berlin.hasSameRules(TimeZone.getTimeZone("Europe/Paris")), berlin.hasSameRules(null),
            TimeZone.getTimeZone("EST").hasSameRules(TimeZone.getTimeZone("GMT-5"))});
        copy.setRawOffset(7_200_000);
        copy.setID("Moved");
        show("moved", () -> copy.equals(berlin) + copy.getDisplayName(true, TimeZone.LONG));
        for (long hour = -2; hour < 3; hour++) {
            System.out.println(copy.getOffset(1_711_846_800_000L + hour * 3_600_000));
        }
        show("by fields", () -> berlin.getOffset(1, 2024, 2, 31, 1, 7_200_000));
        show("by fields", () -> berlin.getOffset(1, 2023, 1, 29, 1, 0));
        show("style", () -> berlin.getDisplayName(false, 2));
        show("null", () -> TimeZone.getTimeZone((String) null));
    }
}
