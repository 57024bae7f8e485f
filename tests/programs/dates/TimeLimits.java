// test: skip stress
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Durations, instants and file times near the ends of their ranges. The arguments are a seed and a count. */
public class TimeLimits extends NamedChecks {
    static final long[] EDGES = {0, Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE / 1000, Long.MIN_VALUE / 1000,
        Long.MAX_VALUE / 1_000_000_000, Long.MIN_VALUE / 1_000_000_000, 31556889864403199L, -31557014167219200L};

    static Random random;

    static long edge() {
        return EDGES[random.nextInt(EDGES.length)] + random.nextInt(5) - 2;
    }

    static Duration duration() {
        return Duration.ofSeconds(edge(), new int[] {0, 1, 700_000_000, 999_999_999}[random.nextInt(4)]);
    }

    static Object operate(int kind, Duration a, Duration b, long n, ChronoUnit unit) {
        return switch (kind) {
            case 0 -> a.plus(b);
            case 1 -> a.minus(b);
            case 2 -> a.plusMillis(n) + " " + a.plusNanos(n);
            case 3 -> a.minusMillis(n) + " " + a.minusNanos(n);
            case 4 -> a.plus(n, unit);
            case 5 -> a.minus(n, unit);
            case 6 -> a.multipliedBy(n);
            case 7 -> a.abs();
            case 8 -> a.toMillis() + " " + a.toNanos();
            // OpenJDK rounds away from zero in the second after a negative number of days.
            case 9 -> a.getSeconds() % 86_400 == 0 ? a : a.truncatedTo(unit);
            case 10 -> Duration.parse(a.toString());
            case 11 -> a.minusSeconds(n) + " " + a.minusDays(n);
            case 12 -> instant(a).plus(n, unit);
            case 13 -> instant(a).minus(n, unit);
            case 14 -> instant(a).plus(b);
            case 15 -> instant(a).minus(b);
            case 16 -> instant(a).toEpochMilli();
            case 17 -> Instant.parse(instant(a).toString());
            case 18 -> instant(a).until(instant(b), unit == ChronoUnit.MICROS ? ChronoUnit.NANOS : unit);
            case 19 -> instant(a).truncatedTo(unit);
            case 20 -> instant(a).minusSeconds(n);
            default -> fileTime(FileTime.from(n, TimeUnit.values()[unit.ordinal() % 7]),
                    FileTime.from(a.getSeconds(), TimeUnit.SECONDS));
        };
    }

    static Instant instant(Duration duration) {
        return Instant.ofEpochSecond(duration.getSeconds(), duration.getNano());
    }

    static String fileTime(FileTime time, FileTime other) {
        // OpenJDK's text overflows outside the range of instants.
        boolean isPrinted = time.toInstant().isAfter(Instant.MIN) && time.toInstant().isBefore(Instant.MAX);
        return (isPrinted ? time : time.toInstant()) + " " + time.to(TimeUnit.DAYS) + " " + time.toMillis() + " "
                + time.compareTo(other);
    }

    public static void main(String[] args) {
        showsMessages = false;
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 300; cases > 0; cases--) {
            int kind = cases % 22;
            Duration a = duration();
            Duration b = duration();
            long n = random.nextInt(4) == 0 ? random.nextInt(2000) - 1000 : edge();
            ChronoUnit unit = ChronoUnit.values()[random.nextInt(9)];
            show(kind + " " + a + " " + b + " " + n + " " + unit, () -> operate(kind, a, b, n, unit));
        }
        show("fits", () -> Duration.ofSeconds(Long.MIN_VALUE, 700_000_000).plusMillis(-300));
        show("fits", () -> Duration.ofSeconds(Long.MAX_VALUE, 100).minusNanos(-50));
        show("fits", () -> Duration.ofSeconds(Long.MIN_VALUE, 90).plusNanos(-40));
        for (String text : new String[] {"+10000-01-01T00:00:00Z", "10000-01-01T00:00:00Z", "+2020-01-01T00:00:00Z",
                 "-0000-01-01T00:00:00Z", "2020-01-01T00:00:00+01:00:30", "2020-01-01T00:00:00+18:01",
                 "2020-01-01T12:00:60Z", "2020-01-00T00:00:00Z", "+1000000000-12-31T23:59:59-01:00",
                 "2020-01-01T00:00:00.Z", "2020-01-01T00:00:00\u001a"}) {
            show(text, () -> Instant.parse(text));
        }
        for (String text : new String[] {"PT1\u000e5S", "-PT-9223372036854775808S", "PT1.1234567891S", "P+1D"}) {
            show(text, () -> Duration.parse(text));
        }
    }
}
