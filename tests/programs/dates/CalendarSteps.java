// test: skip stress
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Random;
import java.util.SimpleTimeZone;
import java.util.TimeZone;

/** Seeded sequences of operations on calendars, near changes of offset too. The arguments are a seed and a count. */
public class CalendarSteps extends NamedChecks {
    static final String[] ZONES = {"UTC", "GMT-3:30", "Europe/Berlin", "America/Sao_Paulo", "Australia/Lord_Howe",
        "Pacific/Apia", "Africa/Monrovia"};
    static final Locale[] LOCALES = {Locale.US, Locale.GERMANY, Locale.ROOT, new Locale("en", "AE")};
    static final long DAY = 86_400_000;

    static Random random;

    static TimeZone zone() {
        int index = random.nextInt(ZONES.length + 1);
        return index < ZONES.length ? TimeZone.getTimeZone(ZONES[index])
                                    : new SimpleTimeZone(-7_200_000, "Own", 9, 1, -1, 0, 2, -1, 1, 7_200_000);
    }

    static long time(TimeZone zone) {
        long time = switch (random.nextInt(8)) {
            case 0 -> random.nextLong() >> 16;
            case 1 -> -62_135_769_600_000L + (random.nextLong() >> 27);
            case 2 -> (long) (random.nextInt(100) * 365.2425 * DAY) + (random.nextLong() >> 34);
            default -> random.nextLong() >> 22;
        };
        if (random.nextBoolean()) {
            int offset = zone.getOffset(time);
            for (int days = 0; days < 300 && zone.getOffset(time + 30 * DAY) == offset; days += 30) {
                time += 30 * DAY;
            }
            for (int days = 0; days < 30 && zone.getOffset(time) == offset; days += 2) {
                time += 2 * DAY;
            }
            time -= random.nextInt(3 * (int) DAY);
        }
        return time;
    }

    static String describe(Calendar calendar) {
        StringBuilder line = new StringBuilder().append(calendar.getTimeInMillis());
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
            line.append(' ').append(calendar.get(field));
        }
        if (calendar.get(Calendar.ERA) == GregorianCalendar.BC || calendar.get(Calendar.YEAR) < 3) {
            // OpenJDK counts the weeks of such a year as those of the year AD with its number.
            return line.toString();
        }
        for (int field = Calendar.MONTH; field <= Calendar.DAY_OF_WEEK_IN_MONTH; field++) {
            line.append('/').append(calendar.getActualMaximum(field));
        }
        return line + " " + calendar.getWeekYear() + " " + calendar.getWeeksInWeekYear();
    }

    static int value(int field) {
        return switch (field) {
            case Calendar.ERA -> random.nextInt(2);
            case Calendar.YEAR -> 1900 + random.nextInt(200);
            case Calendar.DAY_OF_WEEK -> 1 + random.nextInt(7);
            case Calendar.ZONE_OFFSET, Calendar.DST_OFFSET -> 1_800_000 * random.nextInt(3);
            default -> random.nextInt(4) == 0 ? random.nextInt(70) - 5 : random.nextInt(6);
        };
    }

    static void step(Calendar calendar, StringBuilder log) {
        int field = random.nextInt(Calendar.ZONE_OFFSET);
        int amount = random.nextBoolean() ? random.nextInt(7) - 3 : random.nextInt(200) - 100;
        int kind = random.nextInt(14);
        if (kind < 3) {
            log.append(" add " + field + " " + amount);
            calendar.add(field, amount);
        } else if (kind < 6) {
            if (field == Calendar.HOUR || field == Calendar.HOUR_OF_DAY) {
                // OpenJDK 17 moves by an hour when asked to roll through all, and mixes up offsets that were set.
                amount |= 1;
                calendar.setTimeInMillis(calendar.getTimeInMillis());
            }
            log.append(" roll " + field + " " + amount);
            calendar.roll(field, amount);
        } else if (kind < 10) {
            field = random.nextInt(Calendar.FIELD_COUNT);
            amount = value(field);
            log.append(" set " + field + " " + amount);
            calendar.set(field, amount);
        } else if (kind == 10) {
            log.append(" clear " + field);
            calendar.clear(field);
        } else if (kind == 11) {
            log.append(" time " + calendar.getTimeInMillis());
        } else if (kind == 12) {
            calendar.setTimeZone(zone());
            log.append(" zone " + calendar.getTimeZone().getID());
        } else if (((Calendar) calendar.clone()).get(Calendar.ERA) == GregorianCalendar.AD) {
            log.append(" week " + amount + " " + field);
            calendar.setWeekDate(2000 + field, Math.abs(amount), 1 + field % 7);
        }
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 80; cases > 0; cases--) {
            TimeZone zone = zone();
            GregorianCalendar calendar = new GregorianCalendar(zone, LOCALES[random.nextInt(LOCALES.length)]);
            if (random.nextInt(10) == 0) {
                calendar.setGregorianChange(new Date(random.nextBoolean() ? Long.MIN_VALUE : Long.MAX_VALUE));
            }
            calendar.setTimeInMillis(time(zone));
            if (random.nextInt(4) == 0) {
                calendar.setFirstDayOfWeek(1 + random.nextInt(7));
                calendar.setMinimalDaysInFirstWeek(1 + random.nextInt(7));
            }
            calendar.setLenient(random.nextInt(5) != 0);
            StringBuilder log = new StringBuilder(zone.getID() + " " + calendar.getFirstDayOfWeek()
                    + calendar.getMinimalDaysInFirstWeek() + calendar.isLenient() + " " + describe(calendar));
            if (random.nextInt(5) == 0) {
                log.append(" clear");
                calendar.clear();
            }
            long next = random.nextLong();
            String result = attempt(() -> {
                for (int steps = 1 + random.nextInt(4); steps > 0; steps--) {
                    step(calendar, log);
                }
                return describe(calendar);
            });
            System.out.println(log + " " + result);
            random.setSeed(next);
        }
    }
}
