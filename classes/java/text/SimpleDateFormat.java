package java.text;

import barebean.internal.Gregorian;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/** Names are English. A year of two digits lies between 1950 and 2049, since a board does not know the date. */
@SuppressWarnings("serial")
public class SimpleDateFormat extends DateFormat {
    private static final String LETTERS = "GyYMLwWDdFEuaHkKhmsSzZX";
    /** Calendar's field for each letter. */
    private static final String FIELDS = "\0\1\1\2\2\3\4\6\5\10\7\7\11\13\13\12\12\14\15\16\17\17\17";

    /** A run of one letter, or literal text, which has no letter. */
    record Part(char letter, String text) {
        int field() {
            return FIELDS.charAt(LETTERS.indexOf(letter));
        }

        /** Null for a number. */
        String[] names(boolean full) {
            DateFormatSymbols symbols = new DateFormatSymbols();
            return switch (letter) {
                case 'G' -> symbols.getEras();
                case 'a' -> symbols.getAmPmStrings();
                case 'E' -> full ? symbols.getWeekdays() : symbols.getShortWeekdays();
                case 'M', 'L' -> text.length() < 3 ? null : full ? symbols.getMonths() : symbols.getShortMonths();
                default -> null;
            };
        }

        boolean isNumber() {
            return letter != 0 && field() != Calendar.ZONE_OFFSET && names(true) == null;
        }
    }

    private String pattern;
    private List<Part> parts;

    public SimpleDateFormat() {
        this("y-MM-dd HH:mm");
    }

    public SimpleDateFormat(String pattern) {
        calendar = Calendar.getInstance();
        applyPattern(pattern);
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this(pattern);
    }

    public void applyPattern(String source) {
        List<Part> parsed = new ArrayList<>();
        for (int at = 0; at < source.length();) {
            StringBuilder text = new StringBuilder();
            at = MessageFormat.unquote(source, at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", text);
            char letter = text.length() == 0 && at < source.length() ? source.charAt(at) : 0;
            if (letter != 0 && LETTERS.indexOf(letter) < 0) {
                throw new IllegalArgumentException("Illegal pattern character '" + letter + "'");
            }
            for (; at < source.length() && source.charAt(at) == letter; at++) {
                text.append(letter);
            }
            parsed.add(new Part(letter, text.toString()));
        }
        if ((source.length() - source.replace("'", "").length()) % 2 != 0) {
            throw new IllegalArgumentException("Unterminated quote");
        }
        pattern = source;
        parts = parsed;
    }

    public String toPattern() {
        return pattern;
    }

    @Override
    public StringBuffer format(Date date, StringBuffer out, FieldPosition position) {
        calendar.setTime(date);
        for (Part part : parts) {
            out.append(part.letter == 0 ? part.text : part.field() == Calendar.ZONE_OFFSET ? zone(part) : value(part));
        }
        return out;
    }

    private String value(Part part) {
        int value = part.letter == 'Y' && calendar instanceof GregorianCalendar gregorian ? gregorian.getWeekYear()
                                                                                          : calendar.get(part.field());
        int width = part.text.length();
        String[] names = part.names(width > 3);
        if (names != null) {
            return names[value];
        }
        return Gregorian.pad(switch (part.letter) {
            case 'y', 'Y' -> width == 2 ? value % 100 : value;
            case 'M', 'L' -> value + 1;
            case 'u' -> (value + 5) % 7 + 1;
            case 'k' -> value == 0 ? 24 : value;
            case 'h' -> value == 0 ? 12 : value;
            default -> value;
        }, width);
    }

    private String zone(Part part) {
        int saving = calendar.get(Calendar.DST_OFFSET);
        int offset = calendar.get(Calendar.ZONE_OFFSET) + saving;
        int width = part.text.length();
        if (part.letter == 'z') {
            return getTimeZone().getDisplayName(saving != 0, width > 3 ? TimeZone.LONG : TimeZone.SHORT);
        }
        String digits = Gregorian.offset(offset, part.letter == 'X' && width > 2 ? ":" : "");
        return part.letter == 'Z' ? digits : offset == 0 ? "Z" : width == 1 ? digits.substring(0, 3) : digits;
    }

    @Override
    public Date parse(String text, ParsePosition position) {
        return new DateParser(text, position, calendar).parse(parts);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SimpleDateFormat that && pattern.equals(that.pattern)
                && getTimeZone().equals(that.getTimeZone()) && isLenient() == that.isLenient();
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }
}
