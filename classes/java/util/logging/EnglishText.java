package java.util.logging;

import barebean.internal.DefaultZone;
import barebean.internal.Gregorian;
import java.util.Date;

/** Times and numbers as java.text writes them by default in English, at a small part of its size. */
final class EnglishText {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private static final int FRACTION_DIGITS = 3;

    private EnglishText() {}

    /** As in "Jan 02, 2026 3:04:05 PM". */
    static String ofTime(long millis) {
        Gregorian date = localDate(millis);
        return MONTHS.substring(3 * date.month - 3, 3 * date.month) + " " + Gregorian.pad(date.day, 2) + ", "
                + Gregorian.pad(date.year, 4) + " " + clock(date, "HH:mm:ss".length());
    }

    /** What MessageFormat makes of a parameter that has no type. */
    static String of(Object value) {
        if (value instanceof Date time) {
            Gregorian date = localDate(time.getTime());
            return date.month + "/" + date.day + "/" + Gregorian.pad(date.year % 100, 2) + ", "
                    + clock(date, "HH:mm".length());
        }
        if (value instanceof Float number) {
            return ofNumeral(Double.toString(number.doubleValue()), value);
        }
        return value instanceof Number ? ofNumeral(value.toString(), value) : String.valueOf(value);
    }

    private static Gregorian localDate(long millis) {
        return new Gregorian(Math.floorDiv(DefaultZone.wallTime(millis), 1000));
    }

    private static String clock(Gregorian date, int length) {
        int hour = date.secondOfDay / 3600;
        return ((hour + 11) % 12 + 1) + date.time().substring(2, length) + (hour < 12 ? " AM" : " PM");
    }

    /** The numeral is the value's, as the library's numbers print themselves: maybe with a point and an exponent. */
    private static String ofNumeral(String numeral, Object value) {
        if (numeral.endsWith("Infinity") || numeral.equals("NaN")) {
            return numeral.startsWith("N") ? numeral : numeral.startsWith("-") ? "-\u221e" : "\u221e";
        }
        // The first zero takes a carry.
        StringBuilder digits = new StringBuilder("0");
        int point = -1;
        int at = numeral.startsWith("-") ? 1 : 0;
        for (; at < numeral.length() && numeral.charAt(at) != 'E'; at++) {
            if (numeral.charAt(at) == '.') {
                point = digits.length();
            } else {
                digits.append(numeral.charAt(at));
            }
        }
        int exponent = 0;
        for (int i = at + 1; i < numeral.length(); i++) {
            exponent = numeral.charAt(i) < '0' ? 0 : 10 * exponent + numeral.charAt(i) - '0';
        }
        point = (point < 0 ? digits.length() : point) + (numeral.startsWith("-", at + 1) ? -exponent : exponent);
        round(digits, point + FRACTION_DIGITS, value);
        return (numeral.startsWith("-") ? "-" : "") + layOut(digits, point);
    }

    private static char digitAt(StringBuilder digits, int index) {
        return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
    }

    /** Keeps a count of digits. A half goes to the even one. */
    private static void round(StringBuilder digits, int count, Object value) {
        int overHalf = digitAt(digits, count) - '5';
        for (int i = count + 1; overHalf == 0 && i < digits.length(); i++) {
            overHalf = digits.charAt(i) - '0';
        }
        if (overHalf == 0 && (value instanceof Double || value instanceof Float)) {
            overHalf = compareWithDigits(((Number) value).doubleValue(), digits, count);
        }
        boolean goesUp = overHalf > 0 || overHalf == 0 && digitAt(digits, count - 1) % 2 == 1;
        digits.setLength(Math.max(0, Math.min(count, digits.length())));
        for (int i = count - 1; goesUp; i--) {
            goesUp = digits.charAt(i) == '9';
            digits.setCharAt(i, goesUp ? '0' : (char) (digits.charAt(i) + 1));
        }
    }

    /** A double that prints as a half, with four digits after the point, may lie a little to either side of it. */
    private static int compareWithDigits(double value, StringBuilder digits, int last) {
        // OpenJDK takes 0.0005, which has no digit to keep, for an exact half.
        if (Math.abs(value) == 0.0005) {
            return 0;
        }
        int printed = 0;
        for (int i = last - FRACTION_DIGITS; i <= last; i++) {
            printed = 10 * printed + digitAt(digits, i) - '0';
        }
        // 10,000 is 16 times 625, and each half of the split fraction has few enough bits to take 625 exactly.
        double fraction = 16 * Math.abs(value - (long) value);
        double high = (float) fraction;
        double excess = (625 * high - printed) + 625 * (fraction - high);
        return excess > 0 ? 1 : excess < 0 ? -1 : 0;
    }

    private static String layOut(StringBuilder digits, int point) {
        StringBuilder text = new StringBuilder();
        for (int i = Math.min(0, point - 1); i < point; i++) {
            if (text.length() > 0 && (point - i) % 3 == 0) {
                text.append(',');
            }
            if (text.length() > 0 || digitAt(digits, i) != '0' || i == point - 1) {
                text.append(digitAt(digits, i));
            }
        }
        int end = point + FRACTION_DIGITS;
        while (end > point && digitAt(digits, end - 1) == '0') {
            end--;
        }
        for (int i = point; i < end; i++) {
            text.append(i == point ? "." : "").append(digitAt(digits, i));
        }
        return text.toString();
    }
}
