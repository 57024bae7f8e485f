package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.List;

/** Reads one date into a calendar, by the parts of a {@link SimpleDateFormat}. */
final class DateParser {
    private final String text;
    private final ParsePosition position;
    private final Calendar calendar;
    private int at;

    DateParser(String text, ParsePosition position, Calendar calendar) {
        this.text = text;
        this.position = position;
        this.calendar = calendar;
        at = position.getIndex();
    }

    Date parse(List<SimpleDateFormat.Part> parts) {
        calendar.clear();
        for (int i = 0; i < parts.size(); i++) {
            int start = at;
            if (!read(parts.get(i), i + 1 < parts.size() && parts.get(i + 1).isNumber())) {
                position.setErrorIndex(start);
                return null;
            }
        }
        try {
            Date date = calendar.getTime();
            position.setIndex(at);
            return date;
        } catch (IllegalArgumentException outOfRange) {
            position.setErrorIndex(at);
            return null;
        }
    }

    private boolean take(String wanted) {
        boolean found = !wanted.isEmpty() && text.regionMatches(true, at, wanted, 0, wanted.length());
        at += found ? wanted.length() : 0;
        return found;
    }

    /** Returns -1 if there is no digit. */
    private int digits(int most) {
        int value = -1;
        for (int end = Math.min(text.length(), at + most); at < end && Character.isDigit(text.charAt(at)); at++) {
            value = Math.max(value, 0) * 10 + Character.digit(text.charAt(at), 10);
        }
        return value;
    }

    private boolean read(SimpleDateFormat.Part part, boolean abutsNumber) {
        if (part.letter() == 0) {
            at += part.text().length();
            return text.startsWith(part.text(), at - part.text().length());
        }
        while (text.startsWith(" ", at) || text.startsWith("\t", at)) {
            at++;
        }
        if (part.field() == Calendar.ZONE_OFFSET) {
            return zone(part);
        }
        int value = part.isNumber() ? number(part, abutsNumber) : name(part.names(true));
        value = value < 0 && !part.isNumber() ? name(part.names(false)) : value;
        calendar.set(part.field(), part.isNumber() && part.field() == Calendar.MONTH ? value - 1 : value);
        return value >= 0;
    }

    private int name(String[] names) {
        int index = names.length - 1;
        while (index >= 0 && !take(names[index])) {
            index--;
        }
        return index;
    }

    private int number(SimpleDateFormat.Part part, boolean abutsNumber) {
        int start = at;
        int value = digits(abutsNumber ? part.text().length() : 9);
        return value < 0 ? value : switch (part.letter()) {
            case 'y', 'Y' -> part.text().length() <= 2 && at - start == 2 ? 1950 + (value + 50) % 100 : value;
            case 'u' -> value % 7 + 1;
            case 'k' -> value == 24 ? 0 : value;
            case 'h' -> value == 12 ? 0 : value;
            default -> value;
        };
    }

    private boolean zone(SimpleDateFormat.Part part) {
        boolean iso = part.letter() == 'X';
        boolean named = iso ? take("Z") : take("GMT") || take("UTC");
        int sign = iso && named ? 0 : take("+") ? 1 : take("-") ? -1 : 0;
        int hours = sign == 0 ? 0 : digits(2);
        int minutes = 0;
        if (sign != 0 && !(iso && part.text().length() == 1)) {
            minutes = take(":") == (iso ? part.text().length() > 2 : named) ? digits(2) : -1;
        }
        calendar.set(Calendar.ZONE_OFFSET, sign * (hours * 60 + minutes) * 60_000);
        calendar.set(Calendar.DST_OFFSET, 0);
        return (named || sign != 0) && hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
    }
}
