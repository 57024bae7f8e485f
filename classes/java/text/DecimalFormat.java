package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;

/** Currencies and localized patterns are absent. */
@SuppressWarnings("serial")
public class DecimalFormat extends NumberFormat {
    String positivePrefix;
    String positiveSuffix;
    String negativePrefix;
    String negativeSuffix;
    int multiplier;
    int groupingSize;
    /** Zero unless the notation is scientific. */
    int minimumExponent;
    boolean pointAlwaysShown;
    private boolean parseBigDecimal;
    private RoundingMode rounding = RoundingMode.HALF_EVEN;
    private DecimalFormatSymbols symbols;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        DecimalPattern.apply(pattern, this);
    }

    public void applyPattern(String pattern) {
        DecimalPattern.apply(pattern, this);
    }

    public String toPattern() {
        return DecimalPattern.describe(this);
    }

    @Override
    public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
        if (value instanceof BigInteger number) {
            value = new BigDecimal(number);
        }
        if (value instanceof BigDecimal number) {
            return write(round(number.multiply(BigDecimal.valueOf(multiplier))),
                    number.signum() * multiplier < 0, out, position);
        }
        return super.format(value, out, position);
    }

    @Override
    public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
        return format(BigDecimal.valueOf(value), out, position);
    }

    @Override
    public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
        value *= multiplier;
        if (Double.isNaN(value)) {
            return out.append(symbols.getNaN());
        }
        BigDecimal rounded = null;
        if (!Double.isInfinite(value)) {
            // The shortest digits are shown if they fit. Otherwise the exact value decides the rounding.
            rounded = BigDecimal.valueOf(value).stripTrailingZeros();
            boolean fits = minimumExponent > 0 ? rounded.precision() <= significantDigits()
                                               : rounded.scale() <= maximumFraction;
            rounded = fits ? rounded : round(new BigDecimal(value));
        }
        return write(rounded, Double.doubleToRawLongBits(value) < 0, out, position);
    }

    private int significantDigits() {
        return (int) Math.min((long) maximumInteger + maximumFraction, Integer.MAX_VALUE);
    }

    private BigDecimal round(BigDecimal value) {
        if (minimumExponent > 0) {
            return value.round(new MathContext(significantDigits(), rounding));
        }
        return value.setScale(Math.min(value.scale(), maximumFraction), rounding);
    }

    /** Null stands for infinity. */
    private StringBuffer write(BigDecimal value, boolean negative, StringBuffer out, FieldPosition position) {
        out.append(negative ? negativePrefix : positivePrefix);
        if (value == null) {
            out.append(symbols.getInfinity());
        } else {
            writeNumber(value.abs().stripTrailingZeros(), out, position);
        }
        return out.append(negative ? negativeSuffix : positiveSuffix);
    }

    private void writeNumber(BigDecimal value, StringBuffer out, FieldPosition position) {
        String digits = value.signum() == 0 ? "" : value.unscaledValue().toString();
        int point = digits.length() - value.scale();
        int integers = Math.max(minimumInteger, Math.min(point, maximumInteger));
        int fractions = Math.max(minimumFraction, value.scale());
        int exponent = 0;
        if (minimumExponent > 0) {
            boolean engineering = maximumInteger > 1 && maximumInteger > minimumInteger;
            integers = !engineering    ? minimumInteger
                    : digits.isEmpty() ? 1
                                       : Math.floorMod(point - 1, maximumInteger) + 1;
            exponent = digits.isEmpty() ? 0 : point - integers;
            point = integers;
            fractions = Math.max(Math.max(digits.length(), minimumInteger + minimumFraction) - integers, 0);
        } else if (integers + fractions == 0) {
            integers = 1;
        }
        int start = out.length();
        for (int place = integers; place > 0; place--) {
            if (grouping && groupingSize > 0 && minimumExponent == 0 && place < integers && place % groupingSize == 0) {
                out.append(symbols.getGroupingSeparator());
            }
            out.append(digit(digits, point - place));
        }
        mark(position, INTEGER_FIELD, start, out.length());
        if (fractions > 0 || pointAlwaysShown && minimumExponent == 0) {
            out.append(symbols.getDecimalSeparator());
        }
        for (int place = 0; place < fractions; place++) {
            out.append(digit(digits, point + place));
        }
        mark(position, FRACTION_FIELD, out.length() - fractions, out.length());
        if (minimumExponent > 0) {
            String power = Integer.toString(Math.abs(exponent));
            out.append(symbols.getExponentSeparator()).append(exponent < 0 ? "-" : "");
            out.append("0".repeat(Math.max(minimumExponent - power.length(), 0))).append(power);
        }
    }

    private static char digit(String digits, int index) {
        return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
    }

    private static void mark(FieldPosition position, int field, int start, int end) {
        if (position.getField() == field) {
            position.setBeginIndex(start);
            position.setEndIndex(end);
        }
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        int start = position.getIndex();
        if (text.startsWith(symbols.getNaN(), start)) {
            position.setIndex(start + symbols.getNaN().length());
            return Double.NaN;
        }
        int plus = affixLength(text, start, positivePrefix);
        int minus = affixLength(text, start, negativePrefix);
        StringBuilder number = new StringBuilder();
        int end = Math.max(plus, minus) < 0 ? -1 : scan(text, start + Math.max(plus, minus), number);
        int plusEnd = end < 0 || plus < minus ? -1 : affixLength(text, end, positiveSuffix);
        int minusEnd = end < 0 || minus < plus ? -1 : affixLength(text, end, negativeSuffix);
        if (plusEnd == minusEnd) {
            position.setErrorIndex(Math.max(start, end));
            return null;
        }
        position.setIndex(end + Math.max(plusEnd, minusEnd));
        boolean negative = minusEnd > plusEnd;
        if (number.length() == 0) {
            return negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        BigDecimal value = new BigDecimal(number.insert(0, negative ? '-' : '+').toString());
        if (parseBigDecimal) {
            return value.divide(BigDecimal.valueOf(multiplier));
        }
        double real = Double.parseDouble(number.toString()) / multiplier;
        try {
            if (real != 0 || !negative || integerOnly) {
                return value.divide(BigDecimal.valueOf(multiplier)).longValueExact();
            }
            return real;
        } catch (ArithmeticException e) {
            return real;
        }
    }

    private static int affixLength(String text, int at, String affix) {
        return text.startsWith(affix, at) ? affix.length() : -1;
    }

    /** Copies a number in Java's notation, or nothing for infinity. Returns its end, or -1 if there is none. */
    private int scan(String text, int at, StringBuilder number) {
        if (text.startsWith(symbols.getInfinity(), at)) {
            return at + symbols.getInfinity().length();
        }
        boolean point = false;
        int end = at;
        for (; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit == symbols.getDecimalSeparator() && !point && !integerOnly) {
                point = true;
                number.append('.');
            } else if (Character.isDigit(unit)) {
                number.append(Character.digit(unit, 10));
            } else if (unit == symbols.getGroupingSeparator() && grouping && !point) {
                continue;
            } else {
                break;
            }
            end = at + 1;
        }
        if (number.length() == (point ? 1 : 0)) {
            return -1;
        }
        String mark = symbols.getExponentSeparator();
        int sign = at + mark.length();
        int first = sign + (text.startsWith("-", sign) ? 1 : 0);
        int last = first;
        while (text.startsWith(mark, at) && last < Math.min(text.length(), first + 9)
                && Character.isDigit(text.charAt(last))) {
            end = ++last;
        }
        if (last > first) {
            number.append('E').append(text, sign, last);
        }
        return end;
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols value) {
        symbols = (DecimalFormatSymbols) value.clone();
    }

    public String getPositivePrefix() {
        return positivePrefix;
    }

    public void setPositivePrefix(String text) {
        positivePrefix = text;
    }

    public String getNegativePrefix() {
        return negativePrefix;
    }

    public void setNegativePrefix(String text) {
        negativePrefix = text;
    }

    public String getPositiveSuffix() {
        return positiveSuffix;
    }

    public void setPositiveSuffix(String text) {
        positiveSuffix = text;
    }

    public String getNegativeSuffix() {
        return negativeSuffix;
    }

    public void setNegativeSuffix(String text) {
        negativeSuffix = text;
    }

    public int getMultiplier() {
        return multiplier;
    }

    public void setMultiplier(int value) {
        multiplier = value;
    }

    public int getGroupingSize() {
        return groupingSize;
    }

    public void setGroupingSize(int size) {
        groupingSize = size;
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return pointAlwaysShown;
    }

    public void setDecimalSeparatorAlwaysShown(boolean value) {
        pointAlwaysShown = value;
    }

    public boolean isParseBigDecimal() {
        return parseBigDecimal;
    }

    public void setParseBigDecimal(boolean value) {
        parseBigDecimal = value;
    }

    @Override
    public RoundingMode getRoundingMode() {
        return rounding;
    }

    @Override
    public void setRoundingMode(RoundingMode mode) {
        rounding = Objects.requireNonNull(mode);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DecimalFormat that && super.equals(that) && positivePrefix.equals(that.positivePrefix)
                && positiveSuffix.equals(that.positiveSuffix) && negativePrefix.equals(that.negativePrefix)
                && negativeSuffix.equals(that.negativeSuffix) && multiplier == that.multiplier
                && groupingSize == that.groupingSize && minimumExponent == that.minimumExponent
                && pointAlwaysShown == that.pointAlwaysShown && parseBigDecimal == that.parseBigDecimal
                && rounding == that.rounding && symbols.equals(that.symbols);
    }

    @Override
    public int hashCode() {
        return super.hashCode() + multiplier;
    }
}
