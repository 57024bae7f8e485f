package java.util;

import static java.util.Calendar.AM_PM;
import static java.util.Calendar.DATE;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.HOUR;
import static java.util.Calendar.HOUR_OF_DAY;
import static java.util.Calendar.JANUARY;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;
import static java.util.Calendar.YEAR;

import barebean.internal.Gregorian;

/** Turns one field of a complete GregorianCalendar within its range, so that the larger fields stay. */
final class CalendarRoll {
    private final GregorianCalendar calendar;
    private final int[] fields;
    private final Cutover cutover;
    private final int amount;
    private final long year;
    private final long day;

    CalendarRoll(GregorianCalendar calendar, int amount) {
        this.calendar = calendar;
        this.amount = amount;
        fields = calendar.fields;
        cutover = calendar.cutover;
        year = calendar.signedYear();
        day = calendar.epochDay();
    }

    private static long wrap(long value, long least, long most) {
        return least + Math.floorMod(value - least, most - least + 1);
    }

    private int turned(int field, int least) {
        return (int) wrap((long) fields[field] + amount, least, calendar.actualMaximum(field));
    }

    void roll(int field) {
        long month = cutover.firstDay(year, fields[MONTH]);
        long lastOfMonth = cutover.firstDay(year, fields[MONTH] + 1) - 1;
        switch (field) {
            case YEAR -> calendar.set(YEAR, (int) wrap((long) fields[YEAR] + amount, 1, calendar.getMaximum(YEAR))
                    + calendar.yearsAhead());
            case MONTH -> calendar.moveToMonth(year, turned(MONTH, JANUARY));
            case WEEK_OF_YEAR -> rollWeekOfYear();
            case WEEK_OF_MONTH -> {
                long rolled = day + 7 * (turned(field, 1) - fields[field]);
                calendar.set(DATE, cutover.date(Math.max(month, Math.min(rolled, lastOfMonth))).day);
            }
            case DATE -> calendar.set(DATE, cutover.date(wrap(day + amount, month, lastOfMonth)).day);
            case DAY_OF_YEAR -> calendar.set(field, turned(field, 1));
            case DAY_OF_WEEK -> rollDayOfWeek();
            case DAY_OF_WEEK_IN_MONTH -> setWeek(field, turned(field, 1));
            case HOUR, HOUR_OF_DAY -> rollHour(field);
            default -> calendar.set(field, turned(field, 0));
        }
    }

    private void setWeek(int field, int week) {
        calendar.set(DAY_OF_WEEK, fields[DAY_OF_WEEK]);
        calendar.set(field, week);
    }

    private void rollDayOfWeek() {
        if (fields[WEEK_OF_YEAR] > 1 && fields[WEEK_OF_YEAR] < 52 && year != cutover.year) {
            calendar.set(WEEK_OF_YEAR, fields[WEEK_OF_YEAR]);
            calendar.set(DAY_OF_WEEK, turned(DAY_OF_WEEK, Calendar.SUNDAY));
            return;
        }
        // The week may reach into another year.
        long week = day - Cutover.daysSince(calendar.getFirstDayOfWeek(), day);
        Gregorian date = cutover.date(wrap(day + amount, week, week + 6));
        calendar.set(Calendar.ERA, date.year > 0 ? GregorianCalendar.AD : GregorianCalendar.BC);
        calendar.set((int) (date.year > 0 ? date.year : 1 - date.year) + calendar.yearsAhead(), date.month - 1,
                date.day);
    }

    /** Goes through those weeks of the year in which this day of the week lies in the year too. */
    private void rollWeekOfYear() {
        long weekOne = calendar.firstWeekOfYear(year) + Cutover.daysSince(calendar.getFirstDayOfWeek(), day);
        int weeks = calendar.actualMaximum(WEEK_OF_YEAR);
        long week = (day - weekOne) / 7 + 1;
        int least = 1;
        int most = weeks;
        if (week < 1 || week > weeks) {
            // The day lies in a week of another year. These are the weeks from which OpenJDK then counts.
            week = week < 1 ? 1 - (amount > 0 ? fields[WEEK_OF_YEAR] - weeks : 0) : weeks + (amount < 0 ? 1 : 0);
        } else {
            least += weekOne < cutover.firstDay(year, JANUARY) ? 1 : 0;
            most -= weekOne + 7 * (weeks - 1) >= cutover.firstDay(year + 1, JANUARY) ? 1 : 0;
        }
        setWeek(WEEK_OF_YEAR, (int) wrap(week + amount, least, most));
    }

    private void rollHour(int field) {
        int hours = field == HOUR ? 12 : 24;
        int half = field == HOUR ? 12 * fields[AM_PM] : 0;
        int before = fields[HOUR_OF_DAY];
        int hour = turned(field, 0);
        Calendar trial = calendar.lenientCopy();
        trial.setTimeInMillis(calendar.time);
        trial.set(HOUR_OF_DAY, half + hour);
        if (half + hour != before && trial.get(HOUR_OF_DAY) == before) {
            // That hour was skipped when the clocks went forward.
            trial.set(HOUR_OF_DAY, half + Math.floorMod(hour + Integer.signum(amount), hours));
        }
        calendar.setTimeInMillis(trial.getTimeInMillis());
    }
}
