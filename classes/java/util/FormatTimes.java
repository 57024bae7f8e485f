package java.util;

import barebean.internal.Gregorian;

/** The conversions of %t. Only a Calendar brings a time zone; other times are shown in UTC. */
final class FormatTimes {
    static final String LETTERS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";
    private static final String NAMES = "January February March April May June July August September October "
            + "November December Thursday Friday Saturday Sunday Monday Tuesday Wednesday ";

    private final long millis;
    private final int offset;
    private final String zone;
    private final Gregorian date;

    private FormatTimes(long millis, int offset, String zone) {
        this.millis = millis;
        this.offset = offset;
        this.zone = zone;
        date = new Gregorian(Math.floorDiv(millis + offset, 1000));
    }

    FormatTimes(long millis) {
        this(millis, 0, "UTC");
    }

    FormatTimes(Calendar calendar) {
        this(calendar.getTimeInMillis(), calendar.get(Calendar.ZONE_OFFSET) + calendar.get(Calendar.DST_OFFSET),
                calendar.getTimeZone().getDisplayName(false, TimeZone.SHORT));
    }

    private static String name(int index, boolean full) {
        int start = 0;
        for (; index > 0; index--) {
            start = NAMES.indexOf(' ', start) + 1;
        }
        return NAMES.substring(start, full ? NAMES.indexOf(' ', start) : start + 3);
    }

    private String printAll(String letters) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < letters.length(); i++) {
            text.append(print(letters.charAt(i)));
        }
        return text.toString();
    }

    String print(char letter) {
        int hour = date.secondOfDay / 3600;
        return switch (letter) {
            case 'H', 'k' -> Gregorian.pad(hour, letter == 'H' ? 2 : 1);
            case 'I', 'l' -> Gregorian.pad((hour + 11) % 12 + 1, letter == 'I' ? 2 : 1);
            case 'M' -> Gregorian.pad(date.secondOfDay / 60 % 60, 2);
            case 'S' -> Gregorian.pad(date.secondOfDay % 60, 2);
            case 'L' -> Gregorian.pad(Math.floorMod(millis, 1000), 3);
            case 'N' -> print('L').concat("000000");
            case 'p' -> hour < 12 ? "am" : "pm";
            case 'z' -> Gregorian.offset(offset, "");
            case 'Z' -> zone;
            case 's', 'Q' -> Long.toString(letter == 'Q' ? millis : millis / 1000);
            case 'B', 'b', 'h' -> name(date.month - 1, letter == 'B');
            case 'A', 'a' -> name(12 + Math.floorMod(date.epochDay, 7), letter == 'A');
            case 'C', 'y' -> Gregorian.pad(letter == 'C' ? date.year / 100 : date.year % 100, 2);
            case 'Y' -> Gregorian.pad(date.year, 4);
            case 'j' -> Gregorian.pad(date.epochDay - Gregorian.epochDay(date.year, 1, 0), 3);
            case 'm' -> Gregorian.pad(date.month, 2);
            case 'd', 'e' -> Gregorian.pad(date.day, letter == 'd' ? 2 : 1);
            case 'R' -> printAll("H:M");
            case 'T' -> printAll("H:M:S");
            case 'r' -> printAll("I:M:S ").concat(hour < 12 ? "AM" : "PM");
            case 'D' -> printAll("m/d/y");
            case 'F' -> printAll("Y-m-d");
            case 'c' -> printAll("a b d T Z Y");
            default -> String.valueOf(letter);
        };
    }
}
