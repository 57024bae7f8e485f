package java.text;

import java.io.Serializable;
import java.util.Locale;

/** Every locale starts with the root locale's symbols. Digits and signs cannot be changed. */
@SuppressWarnings("serial")
public class DecimalFormatSymbols implements Cloneable, Serializable {
    private char decimal = '.';
    private char grouping = ',';
    private String infinity = "\u221e";
    private String notANumber = "NaN";
    private String exponent = "E";

    public DecimalFormatSymbols() {}

    public DecimalFormatSymbols(Locale locale) {}

    public static final DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return getInstance();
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
        exponent = value;
    }

    public char getZeroDigit() {
        return '0';
    }

    public char getMinusSign() {
        return '-';
    }

    public char getPercent() {
        return '%';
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
        return other instanceof DecimalFormatSymbols that && decimal == that.decimal && grouping == that.grouping
                && infinity.equals(that.infinity) && notANumber.equals(that.notANumber)
                && exponent.equals(that.exponent);
    }

    @Override
    public int hashCode() {
        return 31 * decimal + grouping;
    }
}
