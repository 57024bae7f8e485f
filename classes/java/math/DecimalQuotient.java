package java.math;

import static java.math.BigInteger.require;

import java.util.Objects;

/** The four ways to divide decimals. Rounding one is dividing it by one. */
final class DecimalQuotient {
    private DecimalQuotient() {}

    static BigDecimal atScale(BigDecimal a, BigDecimal b, long scale, RoundingMode mode) {
        Objects.requireNonNull(mode);
        require(b.signum() != 0, "/ by zero");
        long zeros = scale - a.scale() + b.scale();
        // Once the quotient is below a tenth, more zeros in the divisor change nothing.
        zeros = Math.max(zeros, -2 - a.unscaledValue().bitLength() / 3);
        BigInteger divisor = BigDecimal.widen(b.unscaledValue(), -zeros);
        BigInteger[] parts = BigDecimal.widen(a.unscaledValue(), zeros).divideAndRemainder(divisor);
        int sign = a.signum() * b.signum();
        int half = Magnitude.compare(parts[1].shiftLeft(1).magnitude, divisor.magnitude);
        boolean away = parts[1].sign != 0 && mode.increments(sign, half, parts[0].testBit(0));
        return BigDecimal.of(away ? parts[0].add(BigInteger.valueOf(sign)) : parts[0], scale);
    }

    static BigDecimal exact(BigDecimal a, BigDecimal b) {
        long preferred = preferredScale(a, b);
        // A quotient that ends needs a place for each factor 2 or 5 of the divisor at most.
        BigDecimal quotient = atScale(a, b, preferred + b.unscaledValue().bitLength(), RoundingMode.DOWN);
        require(quotient.multiply(b).compareTo(a) == 0,
                "Non-terminating decimal expansion; no exact representable decimal result.");
        return quotient.towardScale(preferred, 0);
    }

    static BigDecimal rounded(BigDecimal a, BigDecimal b, MathContext context) {
        long preferred = preferredScale(a, b);
        long shift = a.integerDigits() - b.integerDigits();
        BigDecimal aligned = BigDecimal.of(b.unscaledValue(), b.scale() - shift);
        long integerDigits = shift + (a.abs().compareTo(aligned.abs()) >= 0 ? 1 : 0);
        BigDecimal quotient =
                atScale(a, b, context.getPrecision() - integerDigits, context.getRoundingMode()).round(context);
        boolean exact = quotient.multiply(b).compareTo(a) == 0;
        return exact ? quotient.towardScale(preferred, context.getPrecision()) : quotient;
    }

    static BigDecimal integral(BigDecimal a, BigDecimal b, int digits) {
        long preferred = preferredScale(a, b);
        BigDecimal quotient = atScale(a, b, 0, RoundingMode.DOWN);
        BigDecimal shortened = quotient.round(new MathContext(digits, RoundingMode.DOWN));
        require(shortened.compareTo(quotient) == 0, "Division impossible");
        return shortened.towardScale(preferred, digits);
    }

    private static long preferredScale(BigDecimal a, BigDecimal b) {
        require(b.signum() != 0, a.signum() == 0 ? "Division undefined" : "Division by zero");
        return (long) a.scale() - b.scale();
    }
}
