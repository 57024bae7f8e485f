package java.nio.file.attribute;

import barebean.internal.Gregorian;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

public final class FileTime implements Comparable<FileTime> {
    /** The nearest one, if the time lies outside the range of instants. */
    private final Instant instant;

    /** The time as it was given. The unit is null if it came as an instant. */
    private final long value;
    private final TimeUnit unit;

    private FileTime(Instant instant, long value, TimeUnit unit) {
        this.instant = instant;
        this.value = value;
        this.unit = unit;
    }

    public static FileTime from(Instant instant) {
        return new FileTime(Objects.requireNonNull(instant, "instant"), 0, null);
    }

    public static FileTime from(long value, TimeUnit unit) {
        long seconds = Objects.requireNonNull(unit, "unit").toSeconds(value);
        if (seconds <= Instant.MIN.getEpochSecond() || seconds >= Instant.MAX.getEpochSecond()) {
            return new FileTime(seconds < 0 ? Instant.MIN : Instant.MAX, value, unit);
        }
        long nanos = unit.toNanos(value - unit.convert(seconds, TimeUnit.SECONDS));
        return new FileTime(Instant.ofEpochSecond(seconds, nanos), value, unit);
    }

    public static FileTime fromMillis(long millis) {
        return from(millis, TimeUnit.MILLISECONDS);
    }

    public long to(TimeUnit wanted) {
        Objects.requireNonNull(wanted, "unit");
        if (unit != null) {
            return wanted.convert(value, unit);
        }
        long whole = wanted.convert(instant.getEpochSecond(), TimeUnit.SECONDS);
        long sum = whole + wanted.convert(instant.getNano(), TimeUnit.NANOSECONDS);
        return whole == Long.MIN_VALUE ? whole : sum < whole ? Long.MAX_VALUE : sum;
    }

    public long toMillis() {
        return to(TimeUnit.MILLISECONDS);
    }

    public Instant toInstant() {
        return instant;
    }

    /** The seconds after the whole days, for a time that is too far away to have a fraction. */
    private long secondsOfDay() {
        return unit == null ? instant.getEpochSecond() % Gregorian.SECONDS_PER_DAY
                            : unit.toSeconds(value % unit.convert(1, TimeUnit.DAYS));
    }

    @Override
    public int compareTo(FileTime other) {
        int order = Integer.signum(instant.compareTo(other.instant));
        if (order != 0 || !instant.equals(Instant.MIN) && !instant.equals(Instant.MAX)) {
            return order;
        }
        order = Long.compare(to(TimeUnit.DAYS), other.to(TimeUnit.DAYS));
        return order != 0 ? order : Long.compare(secondsOfDay(), other.secondsOfDay());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileTime time && compareTo(time) == 0;
    }

    @Override
    public int hashCode() {
        return instant.hashCode();
    }

    /** Unlike an instant's, the fraction has no zeros at its end, the year has no plus sign, and there is no year 0. */
    @Override
    public String toString() {
        String text = instant.toString();
        long year = new Gregorian(instant.getEpochSecond()).year;
        text = (year > 0 ? "" : "-") + Gregorian.pad(year > 0 ? year : 1 - year, 4)
                + text.substring(text.indexOf('-', 1));
        while (instant.getNano() != 0 && text.endsWith("0Z")) {
            text = text.substring(0, text.length() - 2).concat("Z");
        }
        return text;
    }
}
