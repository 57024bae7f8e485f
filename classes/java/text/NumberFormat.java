package java.text;

import java.math.RoundingMode;
import java.util.Locale;

/** Every locale gives the root locale's formats. */
@SuppressWarnings("serial")
public abstract class NumberFormat extends Format {
    public static final int INTEGER_FIELD = 0;
    public static final int FRACTION_FIELD = 1;

    int minimumInteger = 1;
    int maximumInteger = 40;
    int minimumFraction;
    int maximumFraction = 3;
    boolean grouping = true;
    boolean integerOnly;

    protected NumberFormat() {}

    public static final NumberFormat getInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getInstance(Locale locale) {
        return getInstance();
    }

    public static final NumberFormat getNumberInstance() {
        return getInstance();
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return getInstance();
    }

    public static final NumberFormat getIntegerInstance() {
        NumberFormat format = new DecimalFormat("#,##0");
        format.integerOnly = true;
        return format;
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return getIntegerInstance();
    }

    public static final NumberFormat getPercentInstance() {
        return new DecimalFormat("#,##0%");
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return getPercentInstance();
    }

    @Override
    public StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
        if (!(value instanceof Number number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        return value instanceof Long || value instanceof Integer ? format(number.longValue(), out, position)
                                                                 : format(number.doubleValue(), out, position);
    }

    public final String format(double value) {
        return format(value, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public final String format(long value) {
        return format(value, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(double value, StringBuffer out, FieldPosition position);

    public abstract StringBuffer format(long value, StringBuffer out, FieldPosition position);

    public abstract Number parse(String text, ParsePosition position);

    @Override
    public final Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Number parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Number value = parse(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException("Unparseable number: \"" + text + "\"", position.getErrorIndex());
        }
        return value;
    }

    public boolean isParseIntegerOnly() {
        return integerOnly;
    }

    public void setParseIntegerOnly(boolean value) {
        integerOnly = value;
    }

    public boolean isGroupingUsed() {
        return grouping;
    }

    public void setGroupingUsed(boolean value) {
        grouping = value;
    }

    public int getMaximumIntegerDigits() {
        return maximumInteger;
    }

    public void setMaximumIntegerDigits(int count) {
        maximumInteger = Math.max(count, 0);
        minimumInteger = Math.min(minimumInteger, maximumInteger);
    }

    public int getMinimumIntegerDigits() {
        return minimumInteger;
    }

    public void setMinimumIntegerDigits(int count) {
        minimumInteger = Math.max(count, 0);
        maximumInteger = Math.max(minimumInteger, maximumInteger);
    }

    public int getMaximumFractionDigits() {
        return maximumFraction;
    }

    public void setMaximumFractionDigits(int count) {
        maximumFraction = Math.max(count, 0);
        minimumFraction = Math.min(minimumFraction, maximumFraction);
    }

    public int getMinimumFractionDigits() {
        return minimumFraction;
    }

    public void setMinimumFractionDigits(int count) {
        minimumFraction = Math.max(count, 0);
        maximumFraction = Math.max(minimumFraction, maximumFraction);
    }

    public RoundingMode getRoundingMode() {
        throw new UnsupportedOperationException();
    }

    public void setRoundingMode(RoundingMode mode) {
        throw new UnsupportedOperationException();
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NumberFormat that && getClass() == that.getClass()
                && minimumInteger == that.minimumInteger && maximumInteger == that.maximumInteger
                && minimumFraction == that.minimumFraction && maximumFraction == that.maximumFraction
                && grouping == that.grouping && integerOnly == that.integerOnly;
    }

    @Override
    public int hashCode() {
        return 31 * minimumInteger + maximumFraction;
    }
}
