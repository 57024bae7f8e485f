package java.util;

import barebean.internal.Gregorian;

/** When in each year a SimpleTimeZone's daylight saving starts, or ends. It never changes. */
final class DaylightRule {
    static final DaylightRule NONE = new DaylightRule(true, 0, 0, 0, 0, SimpleTimeZone.WALL_TIME);

    /** The kinds of rule, numbered as SimpleTimeZone.toString shows them. */
    private static final int EXACT_DAY = 1;
    private static final int WEEKDAY_IN_MONTH = 2;
    private static final int WEEKDAY_ON_OR_AFTER = 3;
    private static final int WEEKDAY_ON_OR_BEFORE = 4;

    private final int kind;
    private final int month;
    private final int day;
    private final int dayOfWeek;
    private final int time;
    final int timeMode;

    /** The signs of the day and of the day of the week tell the kind, as in SimpleTimeZone's constructors. */
    DaylightRule(boolean isStart, int month, int day, int dayOfWeek, int time, int timeMode) {
        kind = day == 0 ? 0 : dayOfWeek == 0 ? EXACT_DAY : dayOfWeek > 0 ? WEEKDAY_IN_MONTH
                : day > 0 ? WEEKDAY_ON_OR_AFTER : WEEKDAY_ON_OR_BEFORE;
        this.month = month;
        this.day = kind == WEEKDAY_ON_OR_BEFORE ? -day : day;
        this.dayOfWeek = kind >= WEEKDAY_ON_OR_AFTER ? -dayOfWeek : dayOfWeek;
        this.time = time;
        this.timeMode = timeMode;
        if (kind != 0) {
            check(isStart, "month", month, 0, Calendar.DECEMBER);
            check(isStart, "time", time, 0, Cutover.DAY_MILLIS);
            check(isStart, "day of week", this.dayOfWeek, 0, Calendar.SATURDAY);
            if (kind == WEEKDAY_IN_MONTH) {
                check(isStart, "day of week in month", day, -5, 5);
            } else {
                check(isStart, "day", this.day, 1, month == Calendar.FEBRUARY ? 28 : 31 - month % 7 % 2);
            }
        }
    }

    private static void check(boolean isStart, String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("Illegal " + (isStart ? "start " : "end ") + what + " " + value);
        }
    }

    boolean exists() {
        return kind != 0;
    }

    /** The instant in a year, given the standard offset and the saving that is in force until then. */
    long instantIn(long year, boolean julian, int rawOffset, int saving) {
        long epochDay = Gregorian.epochDay(year, month + 1, day, julian);
        if (kind == WEEKDAY_IN_MONTH) {
            // The last day of the seven that hold it.
            epochDay = day > 0 ? Cutover.firstDay(year, month, julian) + 7 * day - 1
                               : Cutover.firstDay(year, month + 1, julian) + 7 * day + 6;
        } else if (kind == WEEKDAY_ON_OR_AFTER) {
            epochDay += 6;
        }
        epochDay -= kind == EXACT_DAY ? 0 : Cutover.daysSince(dayOfWeek, epochDay);
        return epochDay * Cutover.DAY_MILLIS + time - (timeMode == SimpleTimeZone.UTC_TIME ? 0 : rawOffset)
                - (timeMode == SimpleTimeZone.WALL_TIME ? saving : 0);
    }

    boolean isSame(DaylightRule other) {
        return kind == other.kind && month == other.month && day == other.day && dayOfWeek == other.dayOfWeek
                && time == other.time && timeMode == other.timeMode;
    }

    int hash() {
        return month ^ day ^ dayOfWeek ^ time;
    }

    String describe(String prefix) {
        return prefix + "Mode=" + kind + prefix + "Month=" + month + prefix + "Day=" + day + prefix + "DayOfWeek="
                + dayOfWeek + prefix + "Time=" + time + prefix + "TimeMode=" + timeMode;
    }
}
