package barebean.internal;

/** A day of the proleptic Gregorian calendar, or of the Julian one, with the time in it. It knows no zones. */
public final class Gregorian {
    public static final int SECONDS_PER_DAY = 86400;

    /** 15 October 1582, before which the dates of java.util are Julian. */
    public static final int FIRST_EPOCH_DAY = -141427;

    /** The months from index 0, and the days from index 12. */
    public static final String ENGLISH = "January February March April May June July August September October "
            + "November December Sunday Monday Tuesday Wednesday Thursday Friday Saturday ";

    /** Years counted from March have their leap day last. */
    private static final int DAYS_FROM_MARCH_OF_YEAR_ZERO = 719468;
    private static final int DAYS_PER_400_YEARS = 146097;

    public final long epochDay;
    public final long year;
    public final int month;
    public final int day;
    public final int secondOfDay;

    public Gregorian(long epochSecond) {
        this(epochSecond, false);
    }

    public Gregorian(long epochSecond, boolean julian) {
        epochDay = Math.floorDiv(epochSecond, SECONDS_PER_DAY);
        secondOfDay = (int) (epochSecond - epochDay * SECONDS_PER_DAY);
        long marchYear = (epochDay + DAYS_FROM_MARCH_OF_YEAR_ZERO) * 400 / (DAYS_PER_400_YEARS + (julian ? 3 : 0)) + 2;
        int fromMarch;
        do {
            fromMarch = (int) (epochDay - epochDay(--marchYear, 3, 1, julian));
        } while (fromMarch < 0);
        // From March on, every five months have 153 days.
        int months = (5 * fromMarch + 2) / 153;
        month = (months + 2) % 12 + 1;
        year = month < 3 ? marchYear + 1 : marchYear;
        day = fromMarch - (153 * months + 2) / 5 + 1;
    }

    public static long epochDay(long year, int month, int day) {
        return epochDay(year, month, day, false);
    }

    public static long epochDay(long year, int month, int day, boolean julian) {
        year -= month < 3 ? 1 : 0;
        // The two calendars agree in the third century.
        long century = julian ? 2 : Math.floorDiv(year, 100);
        return 365 * year + (year >> 2) - century + (century >> 2) + (153 * ((month + 9) % 12) + 2) / 5 + day - 1
                - DAYS_FROM_MARCH_OF_YEAR_ZERO;
    }

    /** One of several words, each of which ends with a space. */
    public static String word(String words, int index) {
        int start = 0;
        for (; index > 0; index--) {
            start = words.indexOf(' ', start) + 1;
        }
        return words.substring(start, words.indexOf(' ', start));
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
