package java.text;

import barebean.internal.DateNames;
import barebean.internal.ZoneNames;
import java.util.Calendar;
import java.util.Date;
import java.util.Map;
import java.util.TimeZone;

/** Reads one date for a {@link SimpleDateFormat}. A step that fails leaves the position at what is wrong. */
final class DateParser {
    /** Stands among Calendar's fields for the year that a week belongs to. */
    private static final int WEEK_YEAR = Calendar.FIELD_COUNT;

    private final SimpleDateFormat format;
    private final Calendar calendar;
    private final String text;
    private final ParsePosition position;
    private int at;

    /** What was read for each field, and in which order from 1. */
    private final int[] values = new int[WEEK_YEAR + 1];
    private final int[] order = new int[WEEK_YEAR + 1];
    private int settings;

    /** The field with two digits for the year in which the century starts, and so perhaps for that in which it ends. */
    private int ambiguousYear = -1;

    DateParser(SimpleDateFormat format, String text, ParsePosition position) {
        this.format = format;
        this.text = text;
        this.position = position;
        calendar = format.calendar;
        at = position.getIndex();
    }

    Date parse() {
        for (DatePattern part = new DatePattern(format.pattern); part.next();) {
            if (!(part.count == 0 ? take(part.letter) : readField(part))) {
                position.setErrorIndex(at);
                return null;
            }
        }
        try {
            Date date = resolve();
            if (ambiguousYear >= 0 && date.before(format.get2DigitYearStart())) {
                values[ambiguousYear] += 100;
                date = resolve();
            }
            position.setIndex(at);
            return date;
        } catch (IllegalArgumentException outOfRange) {
            position.setErrorIndex(at);
            return null;
        }
    }

    private void set(int field, int value) {
        values[field] = value;
        order[field] = ++settings;
    }

    private Date resolve() {
        boolean isWeekDate = order[WEEK_YEAR] > order[Calendar.YEAR];
        calendar.clear();
        for (int turn = 1; turn <= settings; turn++) {
            for (int field = 0; field < WEEK_YEAR; field++) {
                if (order[field] == turn) {
                    calendar.set(field, values[field]);
                }
            }
        }
        if (isWeekDate) {
            int week = order[Calendar.WEEK_OF_YEAR] > 0 ? values[Calendar.WEEK_OF_YEAR] : 1;
            int day = order[Calendar.DAY_OF_WEEK] > 0 ? values[Calendar.DAY_OF_WEEK] : calendar.getFirstDayOfWeek();
            if ((day < Calendar.SUNDAY || day > Calendar.SATURDAY) && calendar.isLenient()) {
                // Such a number is ISO's, which counts from Monday, and runs on into other weeks.
                week += Math.floorDiv(day - 1, 7);
                day = Math.floorMod(day, 7) + Calendar.SUNDAY;
            }
            calendar.setWeekDate(values[WEEK_YEAR], week, day);
        }
        return calendar.getTime();
    }

    private boolean take(char wanted) {
        boolean found = at < text.length() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private boolean readField(DatePattern part) {
        int start = at;
        while (take(' ') || take('\t')) {
            continue;
        }
        if (at >= text.length()) {
            at = start;
            return false;
        }
        if (part.isZone()) {
            return readZone(part);
        }
        if (part.isName()) {
            // Only numbers and zones may have blanks before them.
            return at == start && readName(part);
        }
        int end = part.abutsNumber() ? start + part.count : text.length();
        return end <= text.length() && readNumber(part, end);
    }

    private boolean readName(DatePattern part) {
        if (format.symbolsOf(part, true) != null) {
            return readSymbol(part, true) || readSymbol(part, false);
        }
        Map<String, Integer> names = namesIn(part, format.styleOf(part, true));
        if (part.letter == 'E' && readLongest(part, names)) {
            return true;
        }
        names.putAll(namesIn(part, format.styleOf(part, false)));
        if (part.letter != 'E' && part.letter != 'M') {
            names.putAll(namesIn(part, format.styleOf(part, true) ^ DateNames.STANDALONE));
            names.putAll(namesIn(part, format.styleOf(part, false) ^ DateNames.STANDALONE));
        }
        return readLongest(part, names);
    }

    private Map<String, Integer> namesIn(DatePattern part, int style) {
        return calendar.getDisplayNames(part.calendarField(), style, format.locale);
    }

    private boolean hasName(String name, String longest) {
        return name.length() > longest.length() && text.regionMatches(true, at, name, 0, name.length());
    }

    private boolean readSymbol(DatePattern part, boolean isLong) {
        String[] names = format.symbolsOf(part, isLong);
        String longest = "";
        for (int value = part.letter == 'E' ? Calendar.SUNDAY : 0; value < names.length; value++) {
            if (hasName(names[value], longest)) {
                longest = names[value];
                set(part.calendarField(), value);
            }
        }
        at += longest.length();
        return !longest.isEmpty();
    }

    private boolean readLongest(DatePattern part, Map<String, Integer> names) {
        String longest = "";
        for (String name : names.keySet()) {
            if (hasName(name, longest)) {
                longest = name;
                set(part.calendarField(), names.get(name));
            }
        }
        at += longest.length();
        return !longest.isEmpty();
    }

    /** Null if there is no number before the end. One too large for an int is cut as a Number's intValue does. */
    private Integer integer(int end) {
        if (format.numberFormat != null) {
            ParsePosition after = new ParsePosition(at);
            Number number = format.numberFormat.parse(text.substring(0, end), after);
            at = after.getIndex();
            return number == null ? null : number.intValue();
        }
        String minus = DateNames.of(format.locale).minus();
        boolean isNegative = text.startsWith(minus, at);
        int first = at + (isNegative ? minus.length() : 0);
        int next = first;
        long value = 0;
        for (int digit; next < end && (digit = Character.digit(text.charAt(next), 10)) >= 0; next++) {
            value = value < 0 || value > Long.MAX_VALUE / 10 ? -1 : value * 10 + digit;
        }
        if (next == first) {
            return null;
        }
        at = next;
        return value < 0 ? isNegative ? Integer.MIN_VALUE : Integer.MAX_VALUE : (int) (isNegative ? -value : value);
    }

    private boolean readNumber(DatePattern part, int end) {
        int start = at;
        Integer number = integer(end);
        if (number == null) {
            return false;
        }
        int value = number;
        int field = part.letter == 'Y' && calendar.isWeekDateSupported() ? WEEK_YEAR : part.calendarField();
        switch (part.letter) {
            case 'y', 'Y' -> {
                if (part.count <= 2 && at - start == 2 && Character.isDigit(text.charAt(start))) {
                    value = inCentury(field, value);
                }
            }
            case 'M', 'L' -> value--;
            case 'u' -> value = value >= 1 && value <= 7 ? value % 7 + Calendar.SUNDAY : value;
            case 'k', 'h' -> {
                int last = part.letter == 'k' ? 24 : 12;
                if (!calendar.isLenient() && (value < 1 || value > last)) {
                    return false;
                }
                value = value == last ? 0 : value;
            }
            default -> { }
        }
        set(field, value);
        return true;
    }

    private int inCentury(int field, int twoDigits) {
        calendar.setTime(format.get2DigitYearStart());
        int first = calendar.get(Calendar.YEAR);
        ambiguousYear = twoDigits == first % 100 ? field : -1;
        return first + Math.floorMod(twoDigits - first, 100);
    }

    private boolean readZone(DatePattern part) {
        boolean isIso = part.letter == 'X';
        boolean hasPrefix = isIso ? text.charAt(at) == 'Z' : text.regionMatches(true, at, "GMT", 0, 3);
        at += !hasPrefix ? 0 : isIso ? 1 : 3;
        int sign = isIso && hasPrefix ? 0 : take('+') ? 1 : take('-') ? -1 : 0;
        if (sign == 0 && !hasPrefix) {
            at += isIso ? 1 : 0;
            return !isIso && readZoneName();
        }
        int minutes = sign == 0 ? 0 : offsetMinutes(isIso ? part.count : 0, isIso ? part.count == 3 : hasPrefix);
        set(Calendar.ZONE_OFFSET, sign * minutes * 60_000);
        set(Calendar.DST_OFFSET, 0);
        return minutes >= 0;
    }

    private int digit() {
        int digit = at < text.length() ? text.charAt(at) - '0' : -1;
        at += digit >= 0 && digit <= 9 ? 1 : 0;
        return digit <= 9 ? digit : -1;
    }

    /** Returns -1 for what is no offset. The count is that of the letter X, or 0. */
    private int offsetMinutes(int count, boolean hasColon) {
        int hours = digit();
        int second = hours < 0 ? -1 : digit();
        if (hours < 0 || second < 0 && (count > 0 || !hasColon)) {
            return -1;
        }
        hours = second < 0 ? hours : 10 * hours + second;
        int minutes = 0;
        if (hours < 24 && count != 1) {
            int tens = hasColon && !take(':') ? -1 : digit();
            int ones = tens < 0 ? -1 : digit();
            if (ones < 0) {
                return -1;
            }
            minutes = 10 * tens + ones;
        }
        if (hours >= 24 || minutes >= 60) {
            at--;
            return -1;
        }
        return 60 * hours + minutes;
    }

    /** A name that several zones share means the format's own zone first, and then the default one. */
    private String[] findZoneRow() {
        DateFormatSymbols symbols = format.symbols;
        for (TimeZone zone : new TimeZone[] {calendar.getTimeZone(), TimeZone.getDefault()}) {
            String[] row = symbols.zoneRow(zone.getID());
            if (ZoneNames.match(row, text, at) > 0) {
                return row;
            }
        }
        if (symbols.zoneStrings == null) {
            return ZoneNames.find(text, at, symbols.locale);
        }
        for (String[] row : symbols.zoneStrings) {
            if (ZoneNames.match(row, text, at) > 0) {
                return row;
            }
        }
        return null;
    }

    /** The zone becomes the format's own. */
    private boolean readZoneName() {
        String[] row = findZoneRow();
        if (row == null) {
            return false;
        }
        int index = ZoneNames.match(row, text, at);
        TimeZone zone = TimeZone.getTimeZone(row[0]);
        format.setTimeZone(zone);
        boolean isDaylight = index >= ZoneNames.indexOf(true, true);
        boolean isOneName = row[ZoneNames.indexOf(false, false)].equalsIgnoreCase(row[ZoneNames.indexOf(true, false)]);
        // The name settles whether it is daylight time, unless the zone has no saving today or one name for both.
        if (!isOneName && !(isDaylight && zone.getDSTSavings() == 0)) {
            order[Calendar.ZONE_OFFSET] = 0;
            set(Calendar.DST_OFFSET, isDaylight ? zone.getDSTSavings() : 0);
        }
        at += row[index].length();
        return true;
    }
}
