// test: skip stress
import java.util.Random;
import java.util.SimpleTimeZone;

/** SimpleTimeZone with seeded rules, some of them illegal. The arguments are a seed and a count. */
public class OwnZones extends NamedChecks {
    static final int HOUR = 3_600_000;

    static int step;

    static Object describe(SimpleTimeZone zone, long time) {
        long digest = 0;
        for (int i = 0; i < 400; i += step) {
            digest = digest * 31 + zone.getOffset(time + i * 23L * HOUR);
        }
        return zone + " " + (zone.useDaylightTime() ? zone.hashCode() : 0) + " " + zone.equals(zone.clone()) + " "
                + zone.getDSTSavings() + " " + zone.getDisplayName(true, SimpleTimeZone.SHORT) + " "
                + zone.getOffset(1, 2024, 6, 1, 2, 0) + " " + digest;
    }

    public static void main(String[] args) {
        step = args.length > 0 ? 1 : 9;
        Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 25; cases > 0; cases--) {
            int[] rule = new int[10];
            for (int i = 0; i < rule.length; i += 5) {
                rule[i] = random.nextInt(13);
                rule[i + 1] = random.nextInt(4) == 0 ? random.nextInt(64) - 32 : random.nextInt(10) - 4;
                rule[i + 2] = random.nextInt(16) - 7;
                rule[i + 3] = random.nextInt(26) * HOUR;
                rule[i + 4] = random.nextInt(3);
            }
            int offset = (random.nextInt(25) - 12) * HOUR;
            int savings = random.nextInt(12) * HOUR / 4;
            long time = random.nextLong() >> (random.nextInt(4) == 0 ? 18 : 22);
            show("made", () -> describe(new SimpleTimeZone(offset, "Own", rule[0], rule[1], rule[2], rule[3], rule[4],
                    rule[5], rule[6], rule[7], rule[8], rule[9], savings), time));
            show("set", () -> {
                SimpleTimeZone zone = new SimpleTimeZone(offset, "Own");
                zone.setStartRule(rule[0], Math.abs(rule[1]), Math.abs(rule[2]), rule[3], rule[4] == 0);
                zone.setEndRule(rule[5], Math.abs(rule[6]), rule[8]);
                zone.setStartYear(rule[9] * 990);
                return describe(zone, time);
            });
        }
        show("fixed", () -> describe(new SimpleTimeZone(HOUR, "Asia/Tokyo"), 0));
        show("era", () -> new SimpleTimeZone(0, "").getOffset(2, 2024, 0, 1, 1, 0));
        show("day", () -> new SimpleTimeZone(0, "").getOffset(1, 2024, 1, 30, 1, 0));
    }
}
