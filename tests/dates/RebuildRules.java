import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.zip.ZipFile;

/** Runs on OpenJDK. Makes each zone's ZoneRules from its row in the JAR of zones, and says whether they are equal. */
public class RebuildRules {
    static final int DAY = 86_400;

    static long number(ByteBuffer in, int size) {
        long value = in.get();
        for (int i = 1; i < size; i++) {
            value = value << 8 | in.get() & 0xff;
        }
        return value;
    }

    static byte[] counted(ByteBuffer in) {
        int count = 0;
        for (int shift = 0, part = -1; part < 0; shift += 7) {
            part = in.get();
            count |= (part & 0x7f) << shift;
        }
        byte[] bytes = new byte[count];
        in.get(bytes);
        return bytes;
    }

    static ZoneOffsetTransitionRule rule(ByteBuffer in, ZoneOffset[][] types) {
        Month month = Month.of(in.get());
        int day = in.get();
        int weekday = in.get();
        long second = number(in, 3);
        var definition = ZoneOffsetTransitionRule.TimeDefinition.values()[in.get()];
        ZoneOffset[] before = types[in.get()];
        return ZoneOffsetTransitionRule.of(month, day, weekday == 0 ? null : DayOfWeek.of(weekday),
                LocalTime.ofSecondOfDay(second % DAY), second == DAY, definition, before[1], before[0],
                types[in.get()][0]);
    }

    static ZoneRules rules(ByteBuffer in) {
        boolean hasSavings = in.get(3) != 0;
        ZoneOffset[][] types = new ZoneOffset[in.position(16).get()][2];
        int count = in.getShort();
        for (ZoneOffset[] type : types) {
            type[0] = ZoneOffset.ofTotalSeconds((int) number(in, 3));
            type[1] = ZoneOffset.ofTotalSeconds((int) number(in, 3));
        }
        List<List<ZoneOffsetTransition>> changes = List.of(new ArrayList<>(), new ArrayList<>());
        for (ZoneOffset[] before = types[0]; count > 0; count--) {
            long transition = number(in, 5);
            ZoneOffset[] after = types[(int) transition & 31];
            for (int i = 0; i < 2; i++) {
                if (!before[i].equals(after[i])) {
                    LocalDateTime local = LocalDateTime.ofEpochSecond(transition >> 5, 0, before[i]);
                    changes.get(i).add(ZoneOffsetTransition.of(local, before[i], after[i]));
                }
            }
            before = after;
        }
        List<ZoneOffsetTransitionRule> last = new ArrayList<>();
        for (int left = in.position(in.position() + (hasSavings ? 12 : 0)).get(); left > 0; left--) {
            last.add(rule(in, types));
        }
        return ZoneRules.of(types[0][1], types[0][0], changes.get(1), changes.get(0), last);
    }

    public static void main(String[] args) throws IOException {
        try (ZipFile jar = new ZipFile(args[0])) {
            ByteBuffer in = ByteBuffer.wrap(jar.getInputStream(jar.getEntry("table")).readAllBytes());
            while (in.hasRemaining()) {
                counted(in);
                String id = new String(counted(in), StandardCharsets.US_ASCII);
                ZoneRules rebuilt = rules(ByteBuffer.wrap(counted(in)));
                System.out.println(id + " " + rebuilt.equals(TimeZone.getTimeZone(id).toZoneId().getRules()));
            }
        }
    }
}
