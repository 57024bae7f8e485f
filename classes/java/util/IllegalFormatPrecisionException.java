package java.util;

@SuppressWarnings("serial")
public class IllegalFormatPrecisionException extends IllegalFormatException {
    private final int precision;

    public IllegalFormatPrecisionException(int precision) {
        super(String.valueOf(precision));
        this.precision = precision;
    }

    public int getPrecision() {
        return precision;
    }
}
