package java.text;

import java.math.BigDecimal;

/** Reads one number as a {@link DecimalFormat} says. */
final class DecimalParser {
    private static final int DIGITS_OF_A_LONG = 19;

    private final DecimalFormat format;
    private final DecimalFormatSymbols symbols;
    private final String text;

    /** The value is these digits times ten to the exponent. They stay empty for infinity. */
    private final StringBuilder digits = new StringBuilder();
    private long exponent;

    DecimalParser(DecimalFormat format, String text) {
        this.format = format;
        this.text = text;
        symbols = format.symbols;
    }

    Number parse(ParsePosition position) {
        int start = position.getIndex();
        if (text.startsWith(symbols.getNaN(), start)) {
            position.setIndex(start + symbols.getNaN().length());
            return Double.NaN;
        }
        // Where both prefixes or both suffixes are there, the longer tells the sign.
        int plus = length(format.positivePrefix, start);
        int minus = length(format.negativePrefix, start);
        int end = Math.max(plus, minus) < 0 ? -1 : scan(start + Math.max(plus, minus));
        int plusEnd = end < 0 || plus < minus ? -1 : length(format.positiveSuffix, end);
        int minusEnd = end < 0 || minus < plus ? -1 : length(format.negativeSuffix, end);
        if (plusEnd == minusEnd) {
            position.setErrorIndex(Math.max(start, end));
            return null;
        }
        position.setIndex(end + Math.max(plusEnd, minusEnd));
        return value(minusEnd > plusEnd);
    }

    private int length(Affix affix, int at) {
        String expected = affix.text(symbols);
        return text.startsWith(expected, at) ? expected.length() : -1;
    }

    private int digitAt(int at) {
        if (at >= text.length()) {
            return -1;
        }
        int digit = text.charAt(at) - symbols.getZeroDigit();
        return digit >= 0 && digit <= 9 ? digit : Character.digit(text.charAt(at), 10);
    }

    /** Returns the number's end, or -1 if there is none. */
    private int scan(int at) {
        if (text.startsWith(symbols.getInfinity(), at)) {
            return at + symbols.getInfinity().length();
        }
        boolean isFraction = false;
        int end = at;
        for (; at < text.length(); at++) {
            if (digitAt(at) >= 0) {
                digits.append(digitAt(at));
                exponent -= isFraction ? 1 : 0;
                end = at + 1;
            } else if (text.charAt(at) == format.decimalSeparator()) {
                if (isFraction || format.integerOnly) {
                    break;
                }
                isFraction = true;
                end = end == at ? at + 1 : end;
            } else if (text.charAt(at) != format.groupingSeparator() || !format.grouping || isFraction) {
                break;
            }
        }
        int exponentEnd = scanExponent(at);
        return digits.length() == 0 ? -1 : end == at && exponentEnd >= 0 ? exponentEnd : end;
    }

    /** Returns its end, or -1 if there is none. */
    private int scanExponent(int at) {
        if (!text.startsWith(symbols.getExponentSeparator(), at)) {
            return -1;
        }
        at += symbols.getExponentSeparator().length();
        boolean negative = text.startsWith(symbols.minusText, at);
        at += negative ? symbols.minusText.length() : 0;
        int start = at;
        long power = 0;
        for (; digitAt(at) >= 0; at++) {
            power = Math.min(power * 10 + digitAt(at), Integer.MAX_VALUE + 1L);
        }
        exponent += negative ? -power : power;
        return at > start ? at : -1;
    }

    private Number value(boolean negative) {
        int multiplier = format.multiplier;
        if (digits.length() == 0) {
            return negative == multiplier >= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        String numeral = (negative ? "-" : "") + digits + "E" + exponent;
        if (format.parseBigDecimal && multiplier != 0) {
            BigDecimal value = new BigDecimal(numeral);
            try {
                return multiplier == 1 ? value : value.divide(BigDecimal.valueOf(multiplier));
            } catch (ArithmeticException endless) {
                return value.divide(BigDecimal.valueOf(multiplier), format.rounding);
            }
        }
        double real = Double.parseDouble(numeral);
        Long whole = Math.abs(real) < 1e19 ? exactly(negative) : null;
        // No long is a negative zero, but a format for whole numbers gives a long all the same.
        boolean isNegativeZero = negative && real == 0 && !format.integerOnly;
        if (multiplier != 0 && whole != null && whole % multiplier == 0 && !isNegativeZero) {
            return whole / multiplier;
        }
        real /= multiplier;
        boolean isScaled = multiplier != 1 && multiplier != 0;
        if (isScaled && (format.integerOnly || real == (long) real && 1 / real != Double.NEGATIVE_INFINITY)) {
            return (long) real;
        }
        return real;
    }

    /** The value, which has at most 19 digits before its point, as a long. Null if it is none. */
    private Long exactly(boolean negative) {
        int end = digits.length();
        while (end > 0 && digits.charAt(end - 1) == '0') {
            end--;
        }
        long zeros = end == 0 ? 0 : exponent + digits.length() - end;
        if (zeros < 0 || zeros > DIGITS_OF_A_LONG) {
            return null;
        }
        try {
            return Long.parseLong((negative ? "-0" : "0") + digits.substring(0, end) + "0".repeat((int) zeros));
        } catch (NumberFormatException tooLarge) {
            return null;
        }
    }
}
