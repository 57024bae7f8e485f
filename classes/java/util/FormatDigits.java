package java.util;

/** A decimal magnitude, which %e, %f and %g round half up and lay out. */
final class FormatDigits {
    /** The significant digits, of which zero has none. */
    private final StringBuilder digits = new StringBuilder();

    /** The value is 0.digits times ten to this power. */
    private int point;

    /** Takes digits with an optional point and exponent, as Double and BigDecimal print them. */
    FormatDigits(String text) {
        boolean isFraction = false;
        int at = 0;
        for (char c; at < text.length() && (c = text.charAt(at++)) != 'E';) {
            if (c == '.') {
                isFraction = true;
            } else if (c != '0' || digits.length() > 0) {
                digits.append(c);
                point += isFraction ? 0 : 1;
            } else if (isFraction) {
                point--;
            }
        }
        // Integer.parseInt would bring every radix and script.
        int exponent = 0;
        int sign = 1;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '-') {
                sign = -1;
            } else if (c != '+') {
                exponent = exponent * 10 + c - '0';
            }
        }
        point += sign * exponent;
        if (digits.length() == 0) {
            point = 1;
        }
    }

    String print(char conversion, int precision, boolean forcePoint) {
        if (!FormatsLack.generalReals && conversion == 'g') {
            int significant = Math.max(precision, 1);
            round(significant);
            return point > -4 && point <= significant ? print('f', significant - point, false)
                                                      : print('e', significant - 1, false);
        }
        round(conversion == 'e' ? precision + 1 : point + precision);
        int whole = conversion == 'e' ? 1 : point;
        StringBuilder text = new StringBuilder(whole > 0 ? "" : "0");
        appendDigits(text, 0, whole);
        text.append(precision > 0 || forcePoint ? "." : "");
        appendDigits(text, whole, whole + precision);
        if (!FormatsLack.scientificReals && conversion == 'e') {
            int exponent = Math.abs(point - 1);
            text.append(point < 1 ? "e-" : "e+").append(exponent < 10 ? "0" : "").append(exponent);
        }
        return text.toString();
    }

    private void appendDigits(StringBuilder text, int from, int to) {
        for (int i = from; i < to; i++) {
            text.append(i >= 0 && i < digits.length() ? digits.charAt(i) : '0');
        }
    }

    private void round(int count) {
        if (count < 0 || count >= digits.length()) {
            return;
        }
        boolean up = digits.charAt(count) >= '5';
        while (up && count > 0 && digits.charAt(count - 1) == '9') {
            count--;
        }
        digits.setLength(count);
        if (up && count == 0) {
            digits.append('1');
            point++;
        } else if (up) {
            digits.setCharAt(count - 1, (char) (digits.charAt(count - 1) + 1));
        }
    }
}
