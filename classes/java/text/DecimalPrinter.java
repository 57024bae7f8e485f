package java.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes one number as a {@link DecimalFormat} says. */
final class DecimalPrinter {
    /** A long or a double gets no more digits than these, whatever the format says. */
    static final int MOST_INTEGER_DIGITS = 309;
    static final int MOST_FRACTION_DIGITS = 340;

    private final DecimalFormat format;
    private final StringBuffer out;
    private final FieldPosition position;
    private final int minimumInteger;
    private final int maximumInteger;
    private final int minimumFraction;
    private final int maximumFraction;

    DecimalPrinter(DecimalFormat format, boolean isPrimitive, StringBuffer out, FieldPosition position) {
        this.format = format;
        this.out = out;
        this.position = position;
        int integers = isPrimitive ? MOST_INTEGER_DIGITS : Integer.MAX_VALUE;
        int fractions = isPrimitive ? MOST_FRACTION_DIGITS : Integer.MAX_VALUE;
        minimumInteger = Math.min(format.minimumInteger, integers);
        maximumInteger = Math.min(format.maximumInteger, integers);
        minimumFraction = Math.min(format.minimumFraction, fractions);
        maximumFraction = Math.min(format.maximumFraction, fractions);
        position.setBeginIndex(0);
        position.setEndIndex(0);
    }

    StringBuffer print(BigDecimal value) {
        BigDecimal scaled = value.multiply(BigDecimal.valueOf(format.multiplier));
        return write(round(scaled), scaled.signum() < 0);
    }

    StringBuffer print(double value) {
        double scaled = value * format.multiplier;
        if (Double.isNaN(scaled)) {
            writeWord(format.symbols.getNaN());
            return out;
        }
        BigDecimal rounded = null;
        if (!Double.isInfinite(scaled)) {
            // The shortest digits are shown if they fit. Otherwise the exact value decides the rounding.
            rounded = BigDecimal.valueOf(scaled).stripTrailingZeros();
            boolean fits = format.minimumExponent > 0 ? rounded.precision() <= significantDigits()
                                                      : rounded.scale() <= maximumFraction;
            rounded = fits ? rounded : round(new BigDecimal(scaled));
        }
        return write(rounded, Double.doubleToRawLongBits(scaled) < 0);
    }

    private int significantDigits() {
        return (int) Math.min((long) maximumInteger + maximumFraction, Integer.MAX_VALUE);
    }

    private BigDecimal round(BigDecimal value) {
        if (format.minimumExponent > 0) {
            return value.round(new MathContext(significantDigits(), format.rounding));
        }
        // All that is far below the last digit rounds alike, and dividing by its power of ten could take hours.
        if ((long) value.scale() - value.precision() > maximumFraction + 1L) {
            value = BigDecimal.valueOf(value.signum(), maximumFraction + 2);
        }
        return value.setScale(Math.min(value.scale(), maximumFraction), format.rounding);
    }

    /** Null stands for infinity. */
    private StringBuffer write(BigDecimal value, boolean negative) {
        out.append((negative ? format.negativePrefix : format.positivePrefix).text(format.symbols));
        if (value == null) {
            writeWord(format.symbols.getInfinity());
        } else {
            writeNumber(value);
        }
        return out.append((negative ? format.negativeSuffix : format.positiveSuffix).text(format.symbols));
    }

    private void writeWord(String word) {
        int start = out.length();
        out.append(word);
        mark(NumberFormat.INTEGER_FIELD, start);
    }

    private void writeNumber(BigDecimal value) {
        String digits = value.unscaledValue().abs().toString();
        int point = value.signum() == 0 ? 0 : digits.length() - value.scale();
        int length = digits.length();
        while (length > 0 && digits.charAt(length - 1) == '0') {
            length--;
        }
        int integers = Math.max(minimumInteger, Math.min(point, maximumInteger));
        int fractions = Math.max(minimumFraction, length - point);
        int exponent = 0;
        boolean isScientific = format.minimumExponent > 0;
        if (isScientific) {
            boolean engineering = maximumInteger > 1 && maximumInteger > minimumInteger;
            integers = !engineering ? minimumInteger : length == 0 ? 1 : Math.floorMod(point - 1, maximumInteger) + 1;
            exponent = length == 0 ? 0 : point - integers;
            point = integers;
            fractions = Math.max(Math.max(length, minimumInteger + minimumFraction) - integers, 0);
        } else if (integers + fractions == 0) {
            integers = 1;
            digits = "";
        }
        int start = out.length();
        int group = format.grouping && !isScientific ? format.groupingSize : 0;
        for (int place = integers; place > 0; place--) {
            if (group > 0 && place < integers && place % group == 0) {
                out.append(format.groupingSeparator());
            }
            writeDigit(digits, point - place);
        }
        mark(NumberFormat.INTEGER_FIELD, start);
        if (fractions > 0 || format.pointAlwaysShown) {
            out.append(format.decimalSeparator());
        }
        start = out.length();
        for (int place = 0; place < fractions; place++) {
            writeDigit(digits, point + place);
        }
        mark(NumberFormat.FRACTION_FIELD, start);
        if (isScientific) {
            out.append(format.symbols.getExponentSeparator()).append(exponent < 0 ? format.symbols.minusText : "");
            String power = Long.toString(Math.abs((long) exponent));
            for (int i = Math.min(power.length() - format.minimumExponent, 0); i < power.length(); i++) {
                writeDigit(power, i);
            }
        }
    }

    private void writeDigit(String digits, int index) {
        int digit = index >= 0 && index < digits.length() ? digits.charAt(index) - '0' : 0;
        out.append((char) (format.symbols.getZeroDigit() + digit));
    }

    private void mark(int field, int start) {
        if (position.getField() == field) {
            position.setBeginIndex(start);
            position.setEndIndex(out.length());
        }
    }
}
