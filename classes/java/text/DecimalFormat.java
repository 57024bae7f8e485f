package java.text;

import barebean.internal.NumberSymbols;
import barebean.internal.Regions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;

/** The settings of a format, by which DecimalPrinter writes and DecimalParser reads. */
@SuppressWarnings("serial")
public class DecimalFormat extends NumberFormat {
    Affix positivePrefix;
    Affix positiveSuffix;
    Affix negativePrefix;
    Affix negativeSuffix;
    int multiplier = 1;
    int groupingSize = 3;
    /** Zero unless the notation is scientific. */
    int minimumExponent;
    boolean pointAlwaysShown;
    /** The pattern has a currency sign, so the separators are those for money. */
    boolean isMonetary;
    boolean parseBigDecimal;
    RoundingMode rounding = RoundingMode.HALF_EVEN;
    DecimalFormatSymbols symbols;

    public DecimalFormat() {
        this(NumberSymbols.NUMBER_PATTERN, NumberSymbols.of(Regions.formatLocale()));
    }

    public DecimalFormat(String pattern) {
        symbols = new DecimalFormatSymbols();
        DecimalPattern.apply(pattern, this, false);
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        DecimalPattern.apply(pattern, this, false);
    }

    private DecimalFormat(int kind, NumberSymbols source) {
        symbols = new DecimalFormatSymbols(source);
        DecimalPattern.apply(source.text(kind), this, false);
    }

    /** The kind is one of NumberSymbols's patterns. A locale of null stands for English. */
    static DecimalFormat standard(int kind, Locale locale) {
        return new DecimalFormat(kind, NumberSymbols.of(locale));
    }

    static DecimalFormat forMoney(Locale locale) {
        DecimalFormat format = standard(NumberSymbols.CURRENCY_PATTERN, locale);
        int digits = format.symbols.currencyDigits();
        if (digits >= 0) {
            format.minimumFraction = format.maximumFraction = digits;
        }
        return format;
    }

    public void applyPattern(String pattern) {
        DecimalPattern.apply(pattern, this, false);
    }

    public void applyLocalizedPattern(String pattern) {
        DecimalPattern.apply(pattern, this, true);
    }

    public String toPattern() {
        return DecimalPattern.describe(this, false);
    }

    public String toLocalizedPattern() {
        return DecimalPattern.describe(this, true);
    }

    @Override
    public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
        if (value instanceof BigInteger number && number.bitLength() >= Long.SIZE) {
            return new DecimalPrinter(this, false, out, position).print(new BigDecimal(number));
        }
        if (value instanceof BigDecimal number) {
            return new DecimalPrinter(this, false, out, position).print(number);
        }
        return super.format(value, out, position);
    }

    @Override
    public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
        return new DecimalPrinter(this, true, out, position).print(BigDecimal.valueOf(value));
    }

    @Override
    public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
        return new DecimalPrinter(this, true, out, position).print(value);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        return new DecimalParser(this, text).parse(position);
    }

    char decimalSeparator() {
        return isMonetary ? symbols.getMonetaryDecimalSeparator() : symbols.getDecimalSeparator();
    }

    char groupingSeparator() {
        return isMonetary ? symbols.getMonetaryGroupingSeparator() : symbols.getGroupingSeparator();
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    /** As in OpenJDK, null changes nothing. */
    public void setDecimalFormatSymbols(DecimalFormatSymbols value) {
        if (value != null) {
            symbols = (DecimalFormatSymbols) value.clone();
        }
    }

    public String getPositivePrefix() {
        return positivePrefix.text(symbols);
    }

    public void setPositivePrefix(String text) {
        positivePrefix = Affix.literal(text);
    }

    public String getNegativePrefix() {
        return negativePrefix.text(symbols);
    }

    public void setNegativePrefix(String text) {
        negativePrefix = Affix.literal(text);
    }

    public String getPositiveSuffix() {
        return positiveSuffix.text(symbols);
    }

    public void setPositiveSuffix(String text) {
        positiveSuffix = Affix.literal(text);
    }

    public String getNegativeSuffix() {
        return negativeSuffix.text(symbols);
    }

    public void setNegativeSuffix(String text) {
        negativeSuffix = Affix.literal(text);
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
        if (size < 0 || size > Byte.MAX_VALUE) {
            throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
        }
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
    public Currency getCurrency() {
        return symbols.getCurrency();
    }

    @Override
    public void setCurrency(Currency currency) {
        if (Objects.requireNonNull(currency) != symbols.getCurrency()) {
            symbols.setCurrency(currency);
        }
    }

    @Override
    public Object clone() {
        DecimalFormat copy = (DecimalFormat) super.clone();
        copy.symbols = (DecimalFormatSymbols) symbols.clone();
        return copy;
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
