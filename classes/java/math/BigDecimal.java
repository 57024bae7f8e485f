package java.math;

import static java.math.BigInteger.require;

import java.util.Objects;

@SuppressWarnings("serial")
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TWO = valueOf(2);
    public static final BigDecimal TEN = valueOf(10);

    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    private final BigInteger unscaled;
    private final int scale;
    /** Zero until it is first needed. */
    private int precision;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = unscaled.getClass() == BigInteger.class ? unscaled : new BigInteger(unscaled.toByteArray());
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) {
        this(value.unscaled, value.scale);
    }

    public BigDecimal(BigInteger unscaled, int scale, MathContext context) {
        this(new BigDecimal(unscaled, scale).round(context));
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(BigInteger value, MathContext context) {
        this(value, 0, context);
    }

    public BigDecimal(int value) {
        this((long) value);
    }

    public BigDecimal(int value, MathContext context) {
        this((long) value, context);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(long value, MathContext context) {
        this(BigInteger.valueOf(value), 0, context);
    }

    public BigDecimal(double value) {
        this(DecimalText.exactly(value));
    }

    public BigDecimal(double value, MathContext context) {
        this(DecimalText.exactly(value).round(context));
    }

    public BigDecimal(String text) {
        this(DecimalText.parse(text));
    }

    public BigDecimal(String text, MathContext context) {
        this(DecimalText.parse(text).round(context));
    }

    public BigDecimal(char[] chars) {
        this(new String(chars));
    }

    public BigDecimal(char[] chars, MathContext context) {
        this(new String(chars), context);
    }

    public BigDecimal(char[] chars, int offset, int length) {
        this(text(chars, offset, length));
    }

    public BigDecimal(char[] chars, int offset, int length, MathContext context) {
        this(text(chars, offset, length), context);
    }

    private static String text(char[] chars, int offset, int length) {
        if (offset < 0 || length < 0 || length > chars.length - offset) {
            throw new NumberFormatException("Bad offset or len arguments for char[] input.");
        }
        return new String(chars, offset, length);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(double value) {
        return new BigDecimal(Double.toString(value));
    }

    /** A zero's scale is clamped, where any other would overflow. */
    static BigDecimal of(BigInteger unscaled, long scale) {
        require(scale == (int) scale || unscaled.sign == 0, scale > 0 ? "Underflow" : "Overflow");
        return new BigDecimal(unscaled, (int) Math.max(Integer.MIN_VALUE, Math.min(scale, Integer.MAX_VALUE)));
    }

    /** Appends that many zero digits, if the count is positive. */
    static BigInteger widen(BigInteger value, long zeros) {
        if (zeros <= 0 || value.sign == 0) {
            return value;
        }
        return BigInteger.TEN.pow((int) Math.min(zeros, Integer.MAX_VALUE)).multiply(value);
    }

    private BigInteger unscaledAt(long wantedScale) {
        return widen(unscaled, wantedScale - scale);
    }

    /** The number of digits before the point, which is negative if zeros follow the point. */
    long integerDigits() {
        return (long) precision() - scale;
    }

    public BigDecimal add(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return new BigDecimal(unscaledAt(common).add(other.unscaledAt(common)), common);
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return shrunkBeside(other, context).add(other.shrunkBeside(this, context)).round(context);
    }

    /** An addend far below every digit that counts only steers the rounding, as a nearer one would. */
    private BigDecimal shrunkBeside(BigDecimal large, MathContext context) {
        long place = Math.max(large.scale, context.getPrecision() - large.integerDigits()) + 3;
        boolean negligible = context.getPrecision() > 0 && large.signum() != 0 && -integerDigits() > place;
        return negligible ? of(BigInteger.valueOf(signum()), place) : this;
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return add(other.negate(), context);
    }

    public BigDecimal multiply(BigDecimal other) {
        return of(unscaled.multiply(other.unscaled), (long) scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor) {
        return DecimalQuotient.exact(this, divisor);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        return context.getPrecision() == 0 ? divide(divisor) : DecimalQuotient.rounded(this, divisor, context);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, RoundingMode mode) {
        return DecimalQuotient.atScale(this, divisor, newScale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, int mode) {
        return divide(divisor, newScale, RoundingMode.valueOf(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        return divideToIntegralValue(divisor, MathContext.UNLIMITED);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
        return DecimalQuotient.integral(this, divisor, context.getPrecision());
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigDecimal remainder(BigDecimal divisor, MathContext context) {
        return divideAndRemainder(divisor, context)[1];
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return divideAndRemainder(divisor, MathContext.UNLIMITED);
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext context) {
        BigDecimal quotient = divideToIntegralValue(divisor, context);
        return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))};
    }

    public BigDecimal sqrt(MathContext context) {
        require(signum() >= 0, "Attempted square root of negative BigDecimal");
        int digits = context.getPrecision();
        long zeros = Math.max(0, 2L * digits + 2 - precision());
        zeros += scale + zeros & 1;
        BigInteger[] parts = widen(unscaled, zeros).sqrtAndRemainder();
        require(digits > 0 || parts[1].sign == 0, "Computed square root not exact.");
        // One more digit records whether anything was lost, for the rounding to see.
        BigInteger marked = widen(parts[0], 1).add(BigInteger.valueOf(parts[1].sign));
        return of(marked, (scale + zeros) / 2 + 1).round(context).towardScale(scale / 2, digits);
    }

    public BigDecimal pow(int exponent) {
        require(exponent >= 0 && exponent <= 999999999, "Invalid operation");
        return of(unscaled.pow(exponent), (long) scale * exponent);
    }

    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0 || exponent == 0) {
            return pow(exponent);
        }
        int count = Math.abs(exponent);
        int length = Integer.toString(count).length();
        require(length <= Math.min(9, context.getPrecision()), "Invalid operation");
        MathContext working = new MathContext(context.getPrecision() + length + 1, context.getRoundingMode());
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(count); bit != 0; bit >>= 1) {
            result = result.multiply(result, working);
            result = (count & bit) != 0 ? result.multiply(this, working) : result;
        }
        return (exponent < 0 ? ONE.divide(result, working) : result).round(context);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal abs(MathContext context) {
        return abs().round(context);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal negate(MathContext context) {
        return negate().round(context);
    }

    public BigDecimal plus() {
        return this;
    }

    public BigDecimal plus(MathContext context) {
        return round(context);
    }

    public int signum() {
        return unscaled.sign;
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        if (precision == 0) {
            // The factor is just below log10(2) in 32-bit fixed point, so the guess is right or one short.
            int guess = (int) ((Magnitude.bitLength(unscaled.magnitude) - 1) * 1292913986L >> 32) + 1;
            precision = Magnitude.compare(unscaled.magnitude, BigInteger.TEN.pow(guess).magnitude) < 0
                    ? Math.max(guess, 1)
                    : guess + 1;
        }
        return precision;
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public BigDecimal round(MathContext context) {
        BigDecimal result = this;
        // A carry such as 999 to 1000 takes a second turn.
        for (int excess; context.getPrecision() > 0 && (excess = result.precision() - context.getPrecision()) > 0;) {
            result = DecimalQuotient.atScale(result, ONE, (long) result.scale - excess, context.getRoundingMode());
        }
        return result;
    }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        Objects.requireNonNull(mode);
        return newScale == scale ? this : divide(ONE, newScale, mode);
    }

    public BigDecimal setScale(int newScale, int mode) {
        return setScale(newScale, RoundingMode.valueOf(mode));
    }

    public BigDecimal setScale(int newScale) {
        return setScale(newScale, RoundingMode.UNNECESSARY);
    }

    public BigDecimal movePointLeft(int places) {
        return movePoint(places);
    }

    public BigDecimal movePointRight(int places) {
        return movePoint(-(long) places);
    }

    private BigDecimal movePoint(long left) {
        BigDecimal moved = of(unscaled, scale + left);
        return moved.scale < 0 && left != 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal scaleByPowerOfTen(int exponent) {
        return of(unscaled, (long) scale - exponent);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : towardScale(Long.MIN_VALUE, 0);
    }

    /** The same value with the scale nearest the preferred one, padded to at most that many digits if not 0. */
    BigDecimal towardScale(long preferred, int digits) {
        if (signum() == 0 || preferred >= scale) {
            long wanted = digits == 0 || signum() == 0 ? preferred : Math.min(preferred, digits - integerDigits());
            return of(unscaledAt(wanted), wanted);
        }
        BigInteger rest = unscaled;
        long reached = scale;
        for (BigInteger[] parts; reached > preferred && (parts = rest.divideAndRemainder(BigInteger.TEN))[1].sign == 0;) {
            rest = parts[0];
            reached--;
        }
        return of(rest, reached);
    }

    @Override
    public int compareTo(BigDecimal other) {
        if (scale == other.scale || signum() * other.signum() <= 0) {
            return unscaled.compareTo(other.unscaled);
        }
        int order = Long.compare(integerDigits(), other.integerDigits());
        return order != 0 ? order * signum() : subtract(other).signum();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal number && scale == number.scale && unscaled.equals(number.unscaled);
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    @Override
    public String toString() {
        return DecimalText.print(this, false);
    }

    public String toEngineeringString() {
        return DecimalText.print(this, true);
    }

    public String toPlainString() {
        return DecimalText.plain(unscaled, signum() == 0 ? Math.max(scale, 0) : scale);
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    @Override
    public long longValue() {
        // A multiple of 10^64 has no low bits.
        return scale <= -64 ? 0 : toBigInteger().longValue();
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    private long exact(int bits) {
        require(signum() == 0 || integerDigits() <= 19, "Overflow");
        BigInteger whole = toBigIntegerExact();
        require(whole.bitLength() < bits, "Overflow");
        return whole.longValue();
    }

    public long longValueExact() {
        return exact(64);
    }

    public int intValueExact() {
        return (int) exact(32);
    }

    public short shortValueExact() {
        return (short) exact(16);
    }

    public byte byteValueExact() {
        return (byte) exact(8);
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public BigDecimal ulp() {
        return new BigDecimal(BigInteger.ONE, scale);
    }
}
