// test: skip stress
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.Random;

public class Times extends NamedChecks {
    static {
        showsMessages = false;
    }

    static void operate(Duration a, Duration b, long n, ChronoUnit unit) {
        Instant at = Instant.ofEpochSecond(a.getSeconds(), a.getNano());
        show("pair", () -> new Object[] {a, b, n, unit, at, Duration.parse(a.toString()).equals(a), a.hashCode(),
            Instant.parse(at.toString()).equals(at), a.compareTo(b), a.toHoursPart(), a.toMillisPart(), a.toDays()});
        show("sums",
                () -> new Object[] {a.plus(b), a.minus(b), a.abs(), a.minusMillis(n), at.minus(b), at.plusNanos(n)});
        show("product", () -> a.multipliedBy(n));
        show("quotient", () -> new Object[] {a.dividedBy(n), a.dividedBy(b)});
        show("counts", () -> new Object[] {a.toMillis(), at.toEpochMilli(), a.toNanos()});
        show("units",
                () -> new Object[] {a.plus(n, unit), a.truncatedTo(unit), at.truncatedTo(unit), at.plus(n, unit)});
        // OpenJDK 17 counts microseconds through nanoseconds, which overflow first.
        ChronoUnit counted = unit == ChronoUnit.MICROS ? ChronoUnit.NANOS : unit;
        show("between", () -> new Object[] {Duration.between(at, at.plus(b)), counted.between(at, at.plus(b))});
    }

    static Duration duration(Random random) {
        int nanos = random.nextBoolean() ? random.nextInt(1_000_000_000) : random.nextInt(4) * 250_000_000;
        return Duration.ofSeconds(random.nextLong() >> 20 + random.nextInt(44), nanos);
    }

    public static void main(String[] args) {
        Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 50; cases > 0; cases--) {
            operate(duration(random), duration(random), random.nextInt() >> random.nextInt(32),
                    ChronoUnit.values()[random.nextInt(9)]);
        }
        for (ChronoUnit unit : ChronoUnit.values()) {
            show("unit",
                    () -> new Object[] {unit, unit.getDuration(), unit.isDateBased(), Instant.MAX.isSupported(unit)});
        }
        for (String text :
                new String[] {"P2DT3H4M", "-pt-6h+3m", "PT-0.5S", "PT1,S", "P", "PT", "P1DT", "PT1S1M", "1S"}) {
            show(text, () -> Duration.parse(text));
        }
        for (String text : new String[] {"2024-02-29T23:59:60Z", "2023-02-29T00:00:00Z", "2020-01-01T24:00:00Z",
                 "2020-06-01t12:00:00.5-02:30", "2020-01-01T00:00Z", "2020-13-01T00:00:00Z", "2020-01-01T00:00:00"}) {
            show(text, () -> Instant.parse(text));
        }
        show("limits", () -> Instant.MIN + " " + Instant.MAX);
        show("limits", () -> Instant.MAX.plusNanos(1));
        Date date = new Date(1_700_000_000_123L);
        show("date", () -> new Object[] {date.toInstant(), date.hashCode(), date.after(Date.from(Instant.EPOCH))});
    }
}
