package java.util;

import static java.util.Calendar.DATE;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;

/** Finds the day that a calendar's fields name. They may conflict, and then those that were set last decide. */
final class DayResolver {
    private final GregorianCalendar calendar;
    private final int[] recency;

    /** The field that counts the day within its month or its year. */
    private final int counter;

    DayResolver(GregorianCalendar calendar) {
        this.calendar = calendar;
        recency = calendar.recency;
        counter = chooseCounter();
    }

    /** A field that counts weeks names a day only together with the day of the week. */
    private int rank(int field) {
        if (field == DATE || field == DAY_OF_YEAR) {
            return recency[field];
        }
        return recency[field] == 0 || recency[DAY_OF_WEEK] == 0 ? 0 : Math.max(recency[field], recency[DAY_OF_WEEK]);
    }

    /** Among equals, the first of the list wins. If no combination is complete, the latest part of one does. */
    private int chooseCounter() {
        int chosen = DATE;
        for (int field : new int[] {WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, DAY_OF_YEAR, WEEK_OF_YEAR}) {
            if (rank(field) > rank(chosen) || rank(field) == rank(chosen) && recency[field] > recency[chosen]) {
                chosen = field;
            }
        }
        return rank(chosen) == 0 && recency[DAY_OF_WEEK] != 0 ? DAY_OF_WEEK_IN_MONTH : chosen;
    }

    long day() {
        Cutover cutover = calendar.cutover;
        long year = calendar.signedYear();
        long month = counter == DAY_OF_YEAR || counter == WEEK_OF_YEAR ? 0 : calendar.valueOr(MONTH, 0);
        if (counter != DATE && year == cutover.year) {
            return dayIn(cutover.firstDay(year, month), cutover.firstDay(year, month + 1));
        }
        long gregorian = dayIn(Cutover.firstDay(year, month, false), Cutover.firstDay(year, month + 1, false));
        long julian = dayIn(Cutover.firstDay(year, month, true), Cutover.firstDay(year, month + 1, true));
        if (year < cutover.year) {
            return julian < cutover.day ? julian : gregorian;
        }
        if (gregorian < cutover.day && julian >= cutover.day && year == cutover.year && !calendar.isLenient()) {
            throw new IllegalArgumentException("the specified date doesn't exist");
        }
        return gregorian >= cutover.day ? gregorian : julian;
    }

    /** Counts in the month or year that starts on the first day. The other day starts the next month. */
    private long dayIn(long first, long next) {
        long count = calendar.valueOr(counter, 1) - 1L;
        int dayOfWeek = calendar.valueOr(DAY_OF_WEEK, calendar.getFirstDayOfWeek());
        if (counter == DAY_OF_WEEK_IN_MONTH) {
            // A negative count goes back from the end of the month.
            long last = count < -1 ? next + 13 : first + 6;
            return last - Cutover.daysSince(dayOfWeek, last) + 7 * count;
        }
        if (counter == WEEK_OF_MONTH || counter == WEEK_OF_YEAR) {
            long last = calendar.firstWeek(first) + 6;
            return last - Cutover.daysSince(dayOfWeek, last) + 7 * count;
        }
        return first + count;
    }
}
