package java.nio.file.attribute;

import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** The time of an archive's entry. One outside the range of {@link Instant} becomes the nearest inside it. */
public final class FileTime implements Comparable<FileTime> {
    private final Instant instant;

    private FileTime(Instant instant) {
        this.instant = instant;
    }

    public static FileTime from(Instant instant) {
        return new FileTime(Objects.requireNonNull(instant, "instant"));
    }

    public static FileTime from(long value, TimeUnit unit) {
        long seconds = unit.toSeconds(value);
        if (seconds <= Instant.MIN.getEpochSecond() || seconds > Instant.MAX.getEpochSecond()) {
            return from(seconds < 0 ? Instant.MIN : Instant.MAX);
        }
        return from(Instant.ofEpochSecond(seconds, unit.toNanos(value - unit.convert(seconds, TimeUnit.SECONDS))));
    }

    public static FileTime fromMillis(long millis) {
        return from(Instant.ofEpochMilli(millis));
    }

    public long to(TimeUnit unit) {
        long whole = unit.convert(instant.getEpochSecond(), TimeUnit.SECONDS);
        long sum = whole + unit.convert(instant.getNano(), TimeUnit.NANOSECONDS);
        return whole == Long.MIN_VALUE ? whole : sum < whole ? Long.MAX_VALUE : sum;
    }

    public long toMillis() {
        return to(TimeUnit.MILLISECONDS);
    }

    public Instant toInstant() {
        return instant;
    }

    @Override
    public int compareTo(FileTime other) {
        return Integer.signum(instant.compareTo(other.instant));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileTime time && instant.equals(time.instant);
    }

    @Override
    public int hashCode() {
        return instant.hashCode();
    }

    /** Unlike an instant's, the fraction has no zeros at its end and the year no plus sign. */
    @Override
    public String toString() {
        String text = instant.toString().replace("+", "");
        while (instant.getNano() != 0 && text.endsWith("0Z")) {
            text = text.substring(0, text.length() - 2).concat("Z");
        }
        return text;
    }
}
