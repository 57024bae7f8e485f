package java.lang;

/** Exact conversion between text and the bits of a float or a double. */
final class Decimals {
    private Decimals() {}

    static native String print(long bits, boolean isFloat);

    static long parse(String text, boolean isFloat) {
        String number = text.trim();
        long bits = parseTrimmed(number, isFloat);
        if (bits != -1) {
            return bits;
        }
        if (number.isEmpty()) {
            throw new NumberFormatException("empty String");
        }
        int points = 0;
        for (int i = number.charAt(0) == '-' || number.charAt(0) == '+' ? 1 : 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (c == '.') {
                points++;
            } else if (c < '0' || c > '9') {
                break;
            }
        }
        throw points > 1 ? new NumberFormatException("multiple points") : Radix.malformed(number, 10);
    }

    /** Hexadecimal notation for a finite number. The fraction is the 52 bits after the point. */
    static String printHex(boolean negative, int biasedExponent, int bias, long fraction) {
        String digits = Radix.print(1L << 52 | fraction, 16, false);
        int end = digits.length();
        while (end > 2 && digits.charAt(end - 1) == '0') {
            end--;
        }
        int exponent = biasedExponent != 0 ? biasedExponent - bias : fraction != 0 ? 1 - bias : 0;
        return (negative ? "-" : "") + (biasedExponent == 0 ? "0x0." : "0x1.") + digits.substring(1, end)
                + "p" + exponent;
    }

    /** -1 if the text is malformed. */
    private static native long parseTrimmed(String text, boolean isFloat);
}
