package java.text;

import barebean.internal.NumberSymbols;
import barebean.internal.Regions;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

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
        return getNumberInstance();
    }

    public static NumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static final NumberFormat getNumberInstance() {
        return DecimalFormat.standard(NumberSymbols.NUMBER_PATTERN, Regions.formatLocale());
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return DecimalFormat.standard(NumberSymbols.NUMBER_PATTERN, Objects.requireNonNull(locale));
    }

    public static final NumberFormat getIntegerInstance() {
        return withoutFraction(getNumberInstance());
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return withoutFraction(getNumberInstance(locale));
    }

    private static NumberFormat withoutFraction(NumberFormat format) {
        format.maximumFraction = 0;
        format.integerOnly = true;
        return format;
    }

    public static final NumberFormat getPercentInstance() {
        return DecimalFormat.standard(NumberSymbols.PERCENT_PATTERN, Regions.formatLocale());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return DecimalFormat.standard(NumberSymbols.PERCENT_PATTERN, Objects.requireNonNull(locale));
    }

    public static final NumberFormat getCurrencyInstance() {
        return DecimalFormat.forMoney(Regions.formatLocale());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return DecimalFormat.forMoney(Objects.requireNonNull(locale));
    }

    @Override
    public StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
        if (!(value instanceof Number number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        boolean isWhole = value instanceof Long || value instanceof Integer || value instanceof Short
                || value instanceof Byte || value instanceof AtomicLong || value instanceof AtomicInteger
                || value instanceof BigInteger big && big.bitLength() < Long.SIZE;
        return isWhole ? format(number.longValue(), out, position) : format(number.doubleValue(), out, position);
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

    public Currency getCurrency() {
        throw new UnsupportedOperationException();
    }

    public void setCurrency(Currency currency) {
        throw new UnsupportedOperationException();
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
    public Object clone() {
        return super.clone();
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
