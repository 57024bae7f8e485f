package java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

public enum TimeUnit {
    NANOSECONDS(1),
    MICROSECONDS(1000),
    MILLISECONDS(1_000_000),
    SECONDS(1_000_000_000),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);
    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) {
            return duration / (nanos / unit.nanos);
        }
        long ratio = unit.nanos / nanos;
        long limit = Long.MAX_VALUE / ratio;
        return duration > limit ? Long.MAX_VALUE : duration < -limit ? Long.MIN_VALUE : duration * ratio;
    }

    public long convert(Duration duration) {
        boolean borrow = duration.getSeconds() < 0 && duration.getNano() > 0;
        long whole = convert(duration.getSeconds() + (borrow ? 1 : 0), SECONDS);
        long total = whole + (duration.getNano() - (borrow ? 1_000_000_000 : 0)) / nanos;
        return whole > 0 && total < 0 ? Long.MAX_VALUE : whole < 0 && total > 0 ? Long.MIN_VALUE : total;
    }

    public long toNanos(long duration) {
        return NANOSECONDS.convert(duration, this);
    }

    public long toMicros(long duration) {
        return MICROSECONDS.convert(duration, this);
    }

    public long toMillis(long duration) {
        return MILLISECONDS.convert(duration, this);
    }

    public long toSeconds(long duration) {
        return SECONDS.convert(duration, this);
    }

    public long toMinutes(long duration) {
        return MINUTES.convert(duration, this);
    }

    public long toHours(long duration) {
        return HOURS.convert(duration, this);
    }

    public long toDays(long duration) {
        return DAYS.convert(duration, this);
    }

    private int excess(long duration) {
        return nanos < 1_000_000 ? (int) (toNanos(duration) % 1_000_000) : 0;
    }

    public void timedWait(Object monitor, long duration) throws InterruptedException {
        if (duration > 0) {
            monitor.wait(toMillis(duration), excess(duration));
        }
    }

    public void timedJoin(Thread thread, long duration) throws InterruptedException {
        if (duration > 0) {
            thread.join(toMillis(duration), excess(duration));
        }
    }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) {
            Thread.sleep(toMillis(duration), excess(duration));
        }
    }

    public ChronoUnit toChronoUnit() {
        // ChronoUnit has half days before its days.
        return this == DAYS ? ChronoUnit.DAYS : ChronoUnit.values()[ordinal()];
    }

    public static TimeUnit of(ChronoUnit wanted) {
        for (TimeUnit unit : values()) {
            if (wanted.equals(unit.toChronoUnit())) {
                return unit;
            }
        }
        throw new IllegalArgumentException("No TimeUnit equivalent for " + wanted);
    }
}
