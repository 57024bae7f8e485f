package barebean.internal.http;

import barebean.internal.Gregorian;

/** The dates of headers, such as "Sun, 06 Nov 1994 08:49:37 GMT". */
public final class HeaderDates {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private HeaderDates() {}

    public static String format(long millis) {
        Gregorian date = new Gregorian(Math.floorDiv(millis, 1000));
        int seconds = date.secondOfDay;
        return abbreviation("ThuFriSatSunMonTueWed", Math.floorMod(date.epochDay, 7)) + ", " + twoDigits(date.day) + " "
                + abbreviation(MONTHS, date.month - 1) + " " + (int) date.year + " " + twoDigits(seconds / 3600) + ":"
                + twoDigits(seconds / 60 % 60) + ":" + twoDigits(seconds % 60) + " GMT";
    }

    private static String abbreviation(String names, int index) {
        return names.substring(3 * index, 3 * index + 3);
    }

    private static String twoDigits(int value) {
        return Integer.toString(100 + value).substring(1);
    }

    /**
     * Also reads the two obsolete forms, "Sunday, 06-Nov-94 08:49:37 GMT" and "Sun Nov  6 08:49:37 1994", and an offset
     * such as +0100. Null, and any other text, gives the fallback.
     */
    public static long parse(String text, long fallback) {
        if (text == null) {
            return fallback;
        }
        long day = -1;
        long year = -1;
        long second = -1;
        long offset = 0;
        int month = 0;
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            while (end < text.length() && " ,-+".indexOf(text.charAt(end)) < 0) {
                end++;
            }
            String word = text.substring(start, end);
            long number = word.length() <= 4 ? Syntax.number(word, 10) : -1;
            if (word.indexOf(':') >= 0) {
                second = secondOfDay(word);
            } else if (number < 0) {
                for (int i = 0; i < 12; i++) {
                    month = Syntax.same(word, abbreviation(MONTHS, i)) ? i + 1 : month;
                }
            } else if (day < 0) {
                day = number;
            } else if (year < 0) {
                year = word.length() > 2 ? number : number + (number < 70 ? 2000 : 1900);
            } else {
                offset = (number / 100 * 3600 + number % 100 * 60) * (text.charAt(start - 1) == '-' ? -1 : 1);
            }
        }
        if (month == 0 || day < 1 || day > 31 || year < 0 || second < 0) {
            return fallback;
        }
        return (Gregorian.epochDay(year, month, (int) day) * Gregorian.SECONDS_PER_DAY + second - offset) * 1000;
    }

    /** Negative unless the text is HH:mm:ss. */
    private static long secondOfDay(String text) {
        long digits = text.length() == 8 && text.charAt(2) == ':' && text.charAt(5) == ':'
                ? Syntax.number(text.substring(0, 2) + text.substring(3, 5) + text.substring(6), 10) : -1;
        return digits / 10000 * 3600 + digits / 100 % 100 * 60 + digits % 100;
    }
}
