package java.util;

import barebean.internal.DateNames;
import barebean.internal.DateTables;
import barebean.internal.DefaultZone;
import barebean.internal.Gregorian;
import barebean.internal.LocalCalendars;
import barebean.internal.NumberSymbols;
import barebean.internal.RegionTable;
import barebean.internal.ZoneNames;

/**
 * The conversions of %t. Every program that formats a Long holds this class. So it makes no Calendar, and what
 * concerns calendars, zones and locales drops out of an image in which none is ever made.
 */
final class FormatTimes {
    static final String LETTERS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";

    private final long millis;
    private final int offset;

    /** Null stands for UTC. */
    private final TimeZone zone;

    /** Null if the time came as a number or a Date. */
    private Calendar calendar;

    FormatTimes(long millis) {
        this.millis = millis;
        zone = DefaultZone.find();
        offset = zone == null ? 0 : zone.getOffset(millis);
    }

    FormatTimes(Calendar calendar) {
        this.calendar = calendar.lenientCopy();
        millis = this.calendar.getTimeInMillis();
        zone = calendar.getTimeZone();
        offset = this.calendar.get(Calendar.ZONE_OFFSET) + this.calendar.get(Calendar.DST_OFFSET);
    }

    /** Without a locale, the names are English. */
    String print(char letter, Locale locale) {
        if (!DateTables.HAS_LOCALES && locale instanceof Locale) {
            String name = locale.toString();
            if (!name.isEmpty() && !name.equals("en") && !name.equals("en_US")) {
                throw RegionTable.leftOut("locale", name);
            }
        }
        long seconds = Math.floorDiv(millis, 1000) + offset / 1000;
        long cutover = (long) Gregorian.FIRST_EPOCH_DAY * Gregorian.SECONDS_PER_DAY;
        Gregorian date = new Gregorian(seconds, seconds < cutover);
        int second = date.secondOfDay;
        int hour = second / 3600;
        long year = date.year > 0 ? date.year : 1 - date.year;
        int month = date.month;
        int day = date.day;
        long dayOfYear = date.epochDay - Gregorian.epochDay(date.year, 1, 0, date.year <= 1582);
        if (calendar != null) {
            year = calendar.get(Calendar.YEAR);
            month = calendar.get(Calendar.MONTH) + 1;
            day = calendar.get(Calendar.DATE);
            dayOfYear = calendar.get(Calendar.DAY_OF_YEAR);
        } else if (DateTables.HAS_LOCALES && locale instanceof Locale && LocalCalendars.isBuddhist(locale)) {
            year += LocalCalendars.BUDDHIST_YEARS;
        }
        String letters = switch (letter) {
            case 'R' -> "H:M";
            case 'T' -> "H:M:S";
            case 'r' -> "I:M:S P";
            case 'D' -> "m/d/y";
            case 'F' -> "Y-m-d";
            case 'c' -> "a b d T Z Y";
            default -> null;
        };
        if (letters != null) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < letters.length(); i++) {
                text.append(print(letters.charAt(i), locale));
            }
            return text.toString();
        }
        long value;
        int width = 2;
        switch (letter) {
            case 'H', 'k' -> value = hour;
            case 'I', 'l' -> value = (hour + 11) % 12 + 1;
            case 'M' -> value = second / 60 % 60;
            case 'S' -> value = second % 60;
            case 'L', 'N' -> {
                value = Math.floorMod(millis, 1000) * (letter == 'L' ? 1 : 1_000_000);
                width = letter == 'L' ? 3 : 9;
            }
            case 's' -> value = millis / 1000;
            case 'Q' -> value = millis;
            case 'C' -> value = year / 100;
            case 'y' -> value = year % 100;
            case 'Y', 'j' -> {
                value = letter == 'Y' ? year : dayOfYear;
                width = letter == 'Y' ? 4 : 3;
            }
            case 'm' -> value = month;
            case 'd', 'e' -> value = day;
            case 'z' -> {
                return localize(Gregorian.offset(offset, ""), locale);
            }
            case 'Z' -> {
                return zoneName(locale);
            }
            case 'p', 'P' -> {
                return halfOfDay(hour / 12, letter == 'P', locale);
            }
            case 'B', 'b', 'h' -> {
                return name(month - 1, letter == 'B', locale);
            }
            case 'A', 'a' -> {
                return name(12 + Math.floorMod(date.epochDay + 4, 7), letter == 'A', locale);
            }
            default -> {
                return String.valueOf(letter);
            }
        }
        return localize(Gregorian.pad(value, "klsQe".indexOf(letter) < 0 ? width : 1), locale);
    }

    private static String localize(String number, Locale locale) {
        NumberSymbols symbols = locale instanceof Locale ? NumberSymbols.unlessEnglish(locale) : null;
        return symbols instanceof NumberSymbols ? symbols.localize(number) : number;
    }

    /** The index counts the months, and then the days from Sunday. */
    private static String name(int index, boolean isLong, Locale locale) {
        if (DateTables.HAS_LOCALES && locale instanceof Locale) {
            return DateNames.of(locale).name(index < 12 ? DateNames.MONTH : DateNames.WEEKDAY,
                    isLong ? Calendar.LONG : Calendar.SHORT, index < 12 ? index : index - 12 + Calendar.SUNDAY);
        }
        String name = DateNames.word(DateNames.ENGLISH, index);
        boolean isRoot = locale instanceof Locale && locale.getLanguage().isEmpty();
        return isLong && !isRoot ? name : name.substring(0, 3);
    }

    private static String halfOfDay(int half, boolean isUpper, Locale locale) {
        if (DateTables.HAS_LOCALES && locale instanceof Locale) {
            String lower = DateNames.of(locale).name(DateNames.AM_PM, Calendar.SHORT, half).toLowerCase(locale);
            return isUpper ? lower.toUpperCase(locale) : lower;
        }
        return DateNames.word("am pm AM PM ", half + (isUpper ? 2 : 0));
    }

    private String zoneName(Locale locale) {
        if (zone == null) {
            return DateTables.HAS_LOCALES && locale instanceof Locale
                    ? ZoneNames.name("UTC", locale, ZoneNames.indexOf(false, false))
                    : "UTC";
        }
        int saving = calendar != null ? calendar.get(Calendar.DST_OFFSET) : offset - zone.standardOffset(millis);
        return zone.getDisplayName(saving != 0, TimeZone.SHORT, locale == null ? Locale.US : locale);
    }
}
