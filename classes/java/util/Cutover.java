package java.util;

import barebean.internal.Gregorian;

/**
 * The days of a calendar that is Julian until some day, and Gregorian from then on. Days count from 1970, months from
 * zero, and the year before 1 is 0. A month may lie outside its year.
 */
final class Cutover {
    static final int DAY_MILLIS = Gregorian.SECONDS_PER_DAY * 1000;
    static final Cutover USUAL = new Cutover((long) Gregorian.FIRST_EPOCH_DAY * DAY_MILLIS);

    final long millis;

    /** The first Gregorian day, and its year. */
    final long day;
    final long year;

    Cutover(long millis) {
        this.millis = millis;
        day = Math.floorDiv(millis, DAY_MILLIS) + (millis == Long.MAX_VALUE ? 1 : 0);
        year = date(day).year;
    }

    Gregorian date(long epochDay) {
        return new Gregorian(epochDay * Gregorian.SECONDS_PER_DAY, epochDay < day);
    }

    static long firstDay(long year, long month, boolean julian) {
        return Gregorian.epochDay(year + Math.floorDiv(month, 12), Math.floorMod(month, 12) + 1, 1, julian);
    }

    /** The first of the month's days that the cutover did not skip. */
    long firstDay(long year, long month) {
        long gregorian = firstDay(year, month, false);
        return gregorian >= day ? gregorian : Math.min(firstDay(year, month, true), day);
    }

    boolean isLeapYear(long someYear) {
        boolean julian = firstDay(someYear, Calendar.MARCH, false) <= day;
        return firstDay(someYear, Calendar.MARCH, julian) - firstDay(someYear, Calendar.FEBRUARY, julian) == 29;
    }

    /** The number of the month's last day, whether or not all before it exist. */
    int monthLength(long someYear, int month) {
        return month == Calendar.FEBRUARY ? isLeapYear(someYear) ? 29 : 28 : 31 - month % 7 % 2;
    }

    /** How many days lie between the last such day of the week and a day. */
    static int daysSince(int dayOfWeek, long epochDay) {
        return Math.floorMod(epochDay + Calendar.THURSDAY - dayOfWeek, 7);
    }
}
