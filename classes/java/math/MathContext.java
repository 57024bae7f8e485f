package java.math;

import java.io.Serializable;
import java.util.Objects;

@SuppressWarnings("serial")
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private final int precision;
    private final RoundingMode mode;

    public MathContext(int precision) {
        this(precision, RoundingMode.HALF_UP);
    }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) {
            throw new IllegalArgumentException("Digits < 0");
        }
        this.precision = precision;
        this.mode = Objects.requireNonNull(mode, "null RoundingMode");
    }

    public MathContext(String text) {
        this(Integer.parseInt(text.substring("precision=".length(), separator(text))),
                RoundingMode.valueOf(text.substring(text.lastIndexOf('=') + 1)));
    }

    private static int separator(String text) {
        int at = text.indexOf(" roundingMode=");
        if (at < 0 || !text.startsWith("precision=")) {
            throw new IllegalArgumentException("bad string format");
        }
        return at;
    }

    public int getPrecision() {
        return precision;
    }

    public RoundingMode getRoundingMode() {
        return mode;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MathContext context && precision == context.precision && mode == context.mode;
    }

    @Override
    public int hashCode() {
        return precision + 59 * mode.ordinal();
    }

    @Override
    public String toString() {
        return "precision=" + precision + " roundingMode=" + mode;
    }
}
