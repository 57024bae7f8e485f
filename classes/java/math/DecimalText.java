package java.math;

/** Makes decimals from text and from doubles, and prints them. */
final class DecimalText {
    private DecimalText() {}

    static BigDecimal parse(String text) {
        StringBuilder digits = new StringBuilder(text.length());
        int length = text.length();
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int point = -1;
        int at = start;
        for (; at < length && (text.charAt(at) | 0x20) != 'e'; at++) {
            char unit = text.charAt(at);
            if (unit == '.') {
                require(point < 0, "Character array contains more than one decimal point.");
                point = at;
            } else if (Character.digit(unit, 10) >= 0) {
                digits.append(unit);
            } else {
                throw new NumberFormatException("Character " + unit
                        + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
            }
        }
        require(length > start, null);
        require(digits.length() > 0, "No digits found.");
        long scale = point < 0 ? 0 : at - point - 1;
        if (at < length) {
            long exponent = Long.parseLong(text.substring(at + 1));
            require(exponent == (int) exponent, "Exponent overflow.");
            scale -= exponent;
            require(scale == (int) scale, "Scale out of range.");
        }
        int[] magnitude = Digits.parse(digits.toString(), 10);
        return new BigDecimal(new BigInteger(magnitude, text.startsWith("-") ? -1 : 1), (int) scale);
    }

    static BigDecimal exactly(double value) {
        long bits = Double.doubleToRawLongBits(value);
        int field = (int) (bits >> 52) & 0x7ff;
        require(field != 0x7ff, "Infinite or NaN");
        long fraction = bits & (1L << 52) - 1 | (field == 0 ? 0 : 1L << 52);
        int zeros = Long.numberOfTrailingZeros(fraction);
        int exponent = fraction == 0 ? 0 : Math.max(field, 1) - 1075 + zeros;
        BigInteger odd = BigInteger.valueOf((bits < 0 ? -fraction : fraction) >> zeros);
        return exponent >= 0 ? new BigDecimal(odd.shiftLeft(exponent))
                             : new BigDecimal(BigInteger.valueOf(5).pow(-exponent).multiply(odd), -exponent);
    }

    static String print(BigDecimal value, boolean engineering) {
        BigInteger unscaled = value.unscaledValue();
        long exponent = value.integerDigits() - 1;
        if (value.scale() >= 0 && exponent >= -6) {
            return plain(unscaled, value.scale());
        }
        if (engineering) {
            exponent += unscaled.sign == 0 ? Math.floorMod(-exponent, 3) : -Math.floorMod(exponent, 3);
        }
        String mantissa = plain(unscaled, (int) (value.scale() + exponent));
        return exponent == 0 ? mantissa : mantissa + (exponent > 0 ? "E+" : "E") + exponent;
    }

    static String plain(BigInteger unscaled, int scale) {
        String digits = Digits.print(unscaled.magnitude, 10);
        StringBuilder text = new StringBuilder(unscaled.sign < 0 ? "-" : "");
        text.append("0".repeat(Math.max(0, scale + 1 - digits.length()))).append(digits);
        return (scale > 0 ? text.insert(text.length() - scale, '.') : text.append("0".repeat(-scale))).toString();
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new NumberFormatException(complaint);
        }
    }
}
