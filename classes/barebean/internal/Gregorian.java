package barebean.internal;

/** The proleptic Gregorian calendar in UTC, for Instant, Date and Calendar. */
public final class Gregorian {
    public static final int SECONDS_PER_DAY = 86400;

    /** Years counted from March have their leap day last. */
    private static final int DAYS_FROM_MARCH_OF_YEAR_ZERO = 719468;
    private static final int DAYS_PER_400_YEARS = 146097;

    public final long epochDay;
    public final long year;
    public final int month;
    public final int day;
    public final int secondOfDay;

    public Gregorian(long epochSecond) {
        epochDay = Math.floorDiv(epochSecond, SECONDS_PER_DAY);
        secondOfDay = Math.floorMod(epochSecond, SECONDS_PER_DAY);
        long marchYear = (epochDay + DAYS_FROM_MARCH_OF_YEAR_ZERO) * 400 / DAYS_PER_400_YEARS + 1;
        while (epochDay(marchYear, 3, 1) > epochDay) {
            marchYear--;
        }
        int fromMarch = (int) (5 * (epochDay - epochDay(marchYear, 3, 1)) + 2) / 153;
        month = (fromMarch + 2) % 12 + 1;
        year = month < 3 ? marchYear + 1 : marchYear;
        day = (int) (epochDay - epochDay(year, month, 0));
    }

    public static long epochDay(long year, int month, int day) {
        year -= month < 3 ? 1 : 0;
        long leapDays = (year >> 2) - Math.floorDiv(year, 100) + Math.floorDiv(year, 400);
        return 365 * year + leapDays + (153 * ((month + 9) % 12) + 2) / 5 + day - 1 - DAYS_FROM_MARCH_OF_YEAR_ZERO;
    }

    public static String pad(long value, int width) {
        String digits = Long.toString(value);
        return "0".repeat(Math.max(0, width - digits.length())).concat(digits);
    }

    /** A zone's offset as a sign, hours, the separator and minutes. */
    public static String offset(int millis, String separator) {
        int minutes = Math.abs(millis) / 60_000;
        return (millis < 0 ? "-" : "+") + pad(minutes / 60, 2) + separator + pad(minutes % 60, 2);
    }

    /** As HH:mm:ss. */
    public String time() {
        return pad(secondOfDay / 3600, 2) + ":" + pad(secondOfDay / 60 % 60, 2) + ":" + pad(secondOfDay % 60, 2);
    }
}
