package java.time;

import barebean.internal.Gregorian;
import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Objects;

@SuppressWarnings("serial")
public final class Instant implements Temporal, Comparable<Instant>, Serializable {
    private static final long FIRST_SECOND = -31557014167219200L;
    private static final long LAST_SECOND = 31556889864403199L;

    public static final Instant EPOCH = ofEpochSecond(0);
    public static final Instant MIN = ofEpochSecond(FIRST_SECOND);
    public static final Instant MAX = ofEpochSecond(LAST_SECOND, Duration.BILLION - 1);

    final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        if (sinceEpoch.getSeconds() < FIRST_SECOND || sinceEpoch.getSeconds() > LAST_SECOND) {
            throw new DateTimeException("Instant exceeds minimum or maximum instant");
        }
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant now() {
        return ofEpochMilli(System.currentTimeMillis());
    }

    public static Instant ofEpochSecond(long seconds) {
        return ofEpochSecond(seconds, 0);
    }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return new Instant(Duration.ofSeconds(seconds, nanos));
    }

    public static Instant ofEpochMilli(long millis) {
        return new Instant(Duration.ofMillis(millis));
    }

    public static Instant parse(CharSequence text) {
        return new IsoText(text).instant();
    }

    public long getEpochSecond() {
        return sinceEpoch.getSeconds();
    }

    public int getNano() {
        return sinceEpoch.getNano();
    }

    public long toEpochMilli() {
        return sinceEpoch.minusNanos(getNano() % Duration.MILLION).toMillis();
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit.isTimeBased() || unit == ChronoUnit.DAYS
                                          : unit != null && unit.isSupportedBy(this);
    }

    private void checkSupported(TemporalUnit unit) {
        if (!isSupported(unit)) {
            throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        }
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return new Instant(sinceEpoch.truncate(unit, true));
    }

    @Override
    public Instant plus(TemporalAmount amount) {
        return (Instant) amount.addTo(this);
    }

    @Override
    public Instant plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        }
        checkSupported(unit);
        return new Instant(sinceEpoch.plus(amount, unit));
    }

    public Instant plusSeconds(long seconds) {
        return new Instant(sinceEpoch.plusSeconds(seconds));
    }

    public Instant plusMillis(long millis) {
        return new Instant(sinceEpoch.plusMillis(millis));
    }

    public Instant plusNanos(long nanos) {
        return new Instant(sinceEpoch.plusNanos(nanos));
    }

    @Override
    public Instant minus(TemporalAmount amount) {
        return (Instant) amount.subtractFrom(this);
    }

    @Override
    public Instant minus(long amount, TemporalUnit unit) {
        return (Instant) Temporal.super.minus(amount, unit);
    }

    public Instant minusSeconds(long seconds) {
        return new Instant(sinceEpoch.minusSeconds(seconds));
    }

    public Instant minusMillis(long millis) {
        return new Instant(sinceEpoch.minusMillis(millis));
    }

    public Instant minusNanos(long nanos) {
        return new Instant(sinceEpoch.minusNanos(nanos));
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, Objects.requireNonNull(end));
        }
        Objects.requireNonNull(end);
        checkSupported(unit);
        Duration length = unit.getDuration();
        if (unit == ChronoUnit.MILLIS) {
            return Math.subtractExact(((Instant) end).toEpochMilli(), toEpochMilli());
        }
        return Duration.between(this, (Instant) end).count(length.getSeconds(), length.getNano());
    }

    @Override
    public int compareTo(Instant other) {
        return sinceEpoch.compareTo(other.sinceEpoch);
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Instant instant && compareTo(instant) == 0;
    }

    @Override
    public int hashCode() {
        return sinceEpoch.hashCode();
    }

    @Override
    public String toString() {
        Gregorian date = new Gregorian(getEpochSecond());
        String fraction = "." + Gregorian.pad(getNano(), 9);
        while (fraction.endsWith("000")) {
            fraction = fraction.substring(0, fraction.length() - 3);
        }
        return (date.year < 0 ? "-" : date.year > 9999 ? "+" : "") + Gregorian.pad(Math.abs(date.year), 4) + "-"
                + Gregorian.pad(date.month, 2) + "-" + Gregorian.pad(date.day, 2) + "T" + date.time()
                + (getNano() == 0 ? "" : fraction) + "Z";
    }
}
