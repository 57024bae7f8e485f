package java.text;

import barebean.internal.NumberSymbols;
import barebean.internal.Regions;
import java.io.Serializable;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;

@SuppressWarnings("serial")
public class DecimalFormatSymbols implements Cloneable, Serializable {
    /** Null stands for English. */
    private final Locale locale;
    private char zero;
    private char decimal;
    private char grouping;
    private char minus;
    private char percent;
    private char perMille;
    private char patternSeparator;
    private char moneyDecimal;
    private char moneyGrouping;
    private char digit = '#';
    private String exponent;
    private String infinity;
    private String notANumber;

    /** The signs with any marks of direction that go with them. */
    String minusText;
    String percentText;
    String perMilleText;

    /** The next three are looked up when they are first needed. */
    private boolean hasMoney;
    private String currencyCode;
    private String currencySymbol;
    private int currencyDigits;

    public DecimalFormatSymbols() {
        this(NumberSymbols.of(Regions.formatLocale()));
    }

    public DecimalFormatSymbols(Locale locale) {
        this(NumberSymbols.of(Objects.requireNonNull(locale)));
    }

    DecimalFormatSymbols(NumberSymbols source) {
        locale = source.locale;
        zero = source.zero;
        decimal = source.decimal;
        grouping = source.grouping;
        minus = source.minus;
        String characters = source.text(0);
        percent = characters.charAt(4);
        perMille = characters.charAt(5);
        patternSeparator = characters.charAt(6);
        moneyDecimal = characters.charAt(7);
        moneyGrouping = characters.charAt(8);
        minusText = source.text(NumberSymbols.MINUS_TEXT);
        percentText = source.text(NumberSymbols.PERCENT_TEXT);
        perMilleText = source.text(NumberSymbols.PER_MILLE_TEXT);
        exponent = source.text(NumberSymbols.EXPONENT);
        infinity = source.text(NumberSymbols.INFINITY);
        notANumber = source.text(NumberSymbols.NOT_A_NUMBER);
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    public static final DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getZeroDigit() {
        return zero;
    }

    public void setZeroDigit(char value) {
        zero = value;
    }

    public char getDecimalSeparator() {
        return decimal;
    }

    public void setDecimalSeparator(char value) {
        decimal = value;
    }

    public char getGroupingSeparator() {
        return grouping;
    }

    public void setGroupingSeparator(char value) {
        grouping = value;
    }

    public char getMinusSign() {
        return minus;
    }

    public void setMinusSign(char value) {
        minus = value;
        minusText = String.valueOf(value);
    }

    public char getPercent() {
        return percent;
    }

    public void setPercent(char value) {
        percent = value;
        percentText = String.valueOf(value);
    }

    public char getPerMill() {
        return perMille;
    }

    public void setPerMill(char value) {
        perMille = value;
        perMilleText = String.valueOf(value);
    }

    public char getDigit() {
        return digit;
    }

    public void setDigit(char value) {
        digit = value;
    }

    public char getPatternSeparator() {
        return patternSeparator;
    }

    public void setPatternSeparator(char value) {
        patternSeparator = value;
    }

    public char getMonetaryDecimalSeparator() {
        return moneyDecimal;
    }

    public void setMonetaryDecimalSeparator(char value) {
        moneyDecimal = value;
    }

    public char getMonetaryGroupingSeparator() {
        return moneyGrouping;
    }

    public void setMonetaryGroupingSeparator(char value) {
        moneyGrouping = value;
    }

    public String getInfinity() {
        return infinity;
    }

    public void setInfinity(String value) {
        infinity = value;
    }

    public String getNaN() {
        return notANumber;
    }

    public void setNaN(String value) {
        notANumber = value;
    }

    public String getExponentSeparator() {
        return exponent;
    }

    public void setExponentSeparator(String value) {
        exponent = Objects.requireNonNull(value);
    }

    private void findMoney() {
        if (hasMoney) {
            return;
        }
        String[] money = NumberSymbols.of(locale).money();
        if (Regions.HAS_LOCALES && money == null) {
            Currency currency;
            try {
                currency = Currency.getInstance(locale);
            } catch (IllegalArgumentException noCountry) {
                currency = null;
            }
            money = currency == null ? NumberSymbols.of(null).money()
                                     : new String[] {currency.getCurrencyCode(), currency.getSymbol(locale),
                                               String.valueOf(currency.getDefaultFractionDigits())};
        }
        currencyCode = money[0];
        currencySymbol = money[1];
        currencyDigits = Integer.parseInt(money[2]);
        hasMoney = true;
    }

    /** Those of the locale's own currency, or -1 if it has none. */
    int currencyDigits() {
        findMoney();
        return currencyDigits;
    }

    public String getCurrencySymbol() {
        findMoney();
        return currencySymbol;
    }

    public void setCurrencySymbol(String value) {
        findMoney();
        currencySymbol = value;
    }

    public String getInternationalCurrencySymbol() {
        findMoney();
        return currencyCode;
    }

    public void setInternationalCurrencySymbol(String code) {
        findMoney();
        currencyCode = code;
        Currency currency = getCurrency();
        if (currency != null) {
            currencySymbol = currency.getSymbol();
        }
    }

    public Currency getCurrency() {
        findMoney();
        try {
            return currencyCode == null ? null : Currency.getInstance(currencyCode);
        } catch (IllegalArgumentException noCurrency) {
            return null;
        }
    }

    public void setCurrency(Currency currency) {
        currencySymbol = currency.getSymbol(locale != null ? locale : Locale.ENGLISH);
        currencyCode = currency.getCurrencyCode();
        hasMoney = true;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DecimalFormatSymbols that && getClass() == that.getClass() && zero == that.zero
                && decimal == that.decimal && grouping == that.grouping && minus == that.minus
                && percent == that.percent && perMille == that.perMille && patternSeparator == that.patternSeparator
                && moneyDecimal == that.moneyDecimal && moneyGrouping == that.moneyGrouping && digit == that.digit
                && exponent.equals(that.exponent) && Objects.equals(infinity, that.infinity)
                && Objects.equals(notANumber, that.notANumber) && minusText.equals(that.minusText)
                && percentText.equals(that.percentText) && perMilleText.equals(that.perMilleText)
                && localeName().equals(that.localeName()) && hasSameMoney(that);
    }

    private String localeName() {
        return locale instanceof Locale ? locale.toString() : "en";
    }

    private boolean hasSameMoney(DecimalFormatSymbols that) {
        return !hasMoney && !that.hasMoney
                || Objects.equals(getCurrencySymbol(), that.getCurrencySymbol())
                && Objects.equals(currencyCode, that.currencyCode);
    }

    @Override
    public int hashCode() {
        return (zero * 31 + decimal) * 31 + grouping;
    }
}
