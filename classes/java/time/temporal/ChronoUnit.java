package java.time.temporal;

import barebean.internal.Gregorian;
import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS,
    MICROS,
    MILLIS,
    SECONDS,
    MINUTES,
    HOURS,
    HALF_DAYS,
    DAYS,
    WEEKS,
    MONTHS,
    YEARS,
    DECADES,
    CENTURIES,
    MILLENNIA,
    ERAS,
    FOREVER;

    private static final String NAMES = "Nanos Micros Millis Seconds Minutes Hours HalfDays Days Weeks Months Years "
            + "Decades Centuries Millennia Eras Forever ";

    /** How many of the unit before make each unit; months start again from seconds. */
    private static final int[] FACTORS = {1, 1000, 1000, 1, 60, 60, 12, 2, 7, 2629746, 12, 10, 10, 10, 1000000};

    @Override
    public Duration getDuration() {
        if (this == FOREVER) {
            return Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
        }
        int first = ordinal() >= MONTHS.ordinal() ? MONTHS.ordinal() : ordinal() >= SECONDS.ordinal() ? 3 : 0;
        long count = 1;
        for (int i = first; i <= ordinal(); i++) {
            count *= FACTORS[i];
        }
        return first == 0 ? Duration.ofNanos(count) : Duration.ofSeconds(count);
    }

    @Override
    public boolean isDurationEstimated() {
        return !isTimeBased();
    }

    @Override
    public boolean isDateBased() {
        return !isTimeBased() && this != FOREVER;
    }

    @Override
    public boolean isTimeBased() {
        return ordinal() < DAYS.ordinal();
    }

    @Override
    public boolean isSupportedBy(Temporal temporal) {
        return temporal.isSupported(this);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R extends Temporal> R addTo(R temporal, long amount) {
        return (R) temporal.plus(amount, this);
    }

    @Override
    public long between(Temporal start, Temporal end) {
        return start.until(end, this);
    }

    @Override
    public String toString() {
        return Gregorian.word(NAMES, ordinal());
    }
}
