package java.math;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

/** Multiplication, division and conversion to text take time quadratic in the number of digits. */
@SuppressWarnings("serial")
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = new BigInteger(Magnitude.of(0), 0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    final int[] magnitude;
    final int sign;

    BigInteger(int[] magnitude, int sign) {
        this.magnitude = magnitude;
        this.sign = magnitude.length == 0 ? 0 : sign;
    }

    public BigInteger(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public BigInteger(byte[] bytes, int offset, int length) {
        if (bytes.length == 0) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        boolean negative = length > 0 && bytes[Objects.checkFromIndexSize(offset, length, bytes.length)] < 0;
        magnitude = fromBytes(bytes, offset, length, negative);
        sign = negative ? -1 : Math.min(magnitude.length, 1);
    }

    public BigInteger(int sign, byte[] bytes) {
        this(sign, bytes, 0, bytes.length);
    }

    public BigInteger(int sign, byte[] bytes, int offset, int length) {
        this(fromBytes(bytes, offset, length, false), sign);
        if (sign < -1 || sign > 1) {
            throw new NumberFormatException("Invalid signum value");
        }
        if (sign == 0 && magnitude.length > 0) {
            throw new NumberFormatException("signum-magnitude mismatch");
        }
    }

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        this(Digits.parse(text, radix), text.startsWith("-") ? -1 : 1);
    }

    public BigInteger(int bits, Random random) {
        this(randomBits(bits, random), 1);
    }

    public BigInteger(int bits, int certainty, Random random) {
        this(Primes.random(bits, random).magnitude, 1);
    }

    public static BigInteger probablePrime(int bits, Random random) {
        return Primes.random(bits, random);
    }

    public static BigInteger valueOf(long value) {
        return value == 0 ? ZERO : new BigInteger(Magnitude.of(Math.abs(value)), value < 0 ? -1 : 1);
    }

    private static int[] fromBytes(byte[] bytes, int offset, int length, boolean negative) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int[] words = new int[(length + 3) / 4];
        for (int i = 0; i < 4 * words.length; i++) {
            int value = i < length ? bytes[offset + length - 1 - i] : negative ? -1 : 0;
            words[i / 4] |= (value & 0xff) << 8 * i;
        }
        return Magnitude.trim(negative ? Magnitude.negate(words) : words);
    }

    private static int[] randomBits(int bits, Random random) {
        if (bits < 0) {
            throw new IllegalArgumentException("numBits must be non-negative");
        }
        byte[] bytes = new byte[(bits + 7) >>> 3];
        if (bits > 0) {
            random.nextBytes(bytes);
            bytes[0] &= (byte) (0xff >> (-bits & 7));
        }
        return fromBytes(bytes, 0, bytes.length, false);
    }

    static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new ArithmeticException(complaint);
        }
    }

    private static void checkSize(long bits) {
        require(bits <= Integer.MAX_VALUE, "BigInteger would overflow supported range");
    }

    public BigInteger add(BigInteger other) {
        return sum(other.magnitude, other.sign);
    }

    public BigInteger subtract(BigInteger other) {
        return sum(other.magnitude, -other.sign);
    }

    private BigInteger sum(int[] other, int otherSign) {
        if (Magnitude.compare(magnitude, other) >= 0) {
            return new BigInteger(Magnitude.combine(magnitude, other, sign != otherSign), sign);
        }
        return new BigInteger(Magnitude.combine(other, magnitude, sign != otherSign), otherSign);
    }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(Magnitude.multiply(magnitude, other.magnitude), sign * other.sign);
    }

    public BigInteger divide(BigInteger divisor) {
        return divideAndRemainder(divisor)[0];
    }

    public BigInteger remainder(BigInteger divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        require(divisor.sign != 0, "BigInteger divide by zero");
        int[][] parts = Magnitude.divide(magnitude, divisor.magnitude);
        return new BigInteger[] {new BigInteger(parts[0], sign * divisor.sign), new BigInteger(parts[1], sign)};
    }

    public BigInteger mod(BigInteger modulus) {
        require(modulus.sign > 0, "BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        require(exponent >= 0, "Negative exponent");
        checkSize((Magnitude.bitLength(magnitude) - 1L) * exponent + 1);
        BigInteger result = ONE;
        for (int bit = Integer.highestOneBit(exponent); bit != 0; bit >>= 1) {
            result = result.multiply(result);
            result = (exponent & bit) != 0 ? multiply(result) : result;
        }
        return result;
    }

    public BigInteger sqrt() {
        require(sign >= 0, "Negative BigInteger");
        BigInteger root = ONE.shiftLeft((bitLength() + 1) / 2);
        while (root.sign > 0) {
            BigInteger better = root.add(divide(root)).shiftRight(1);
            if (better.compareTo(root) >= 0) {
                break;
            }
            root = better;
        }
        return root;
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public BigInteger gcd(BigInteger other) {
        int[] a = magnitude;
        for (int[] b = other.magnitude; b.length > 0;) {
            int[] rest = Magnitude.divide(a, b)[1];
            a = b;
            b = rest;
        }
        return new BigInteger(a, 1);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.sign < 0 ? modInverse(modulus) : mod(modulus);
        int[] words = modulus.magnitude;
        boolean odd = (words[0] & 1) != 0;
        int inverse = words[0];
        for (int i = 0; i < 4; i++) {
            inverse *= 2 - words[0] * inverse;
        }
        inverse = odd ? -inverse : 0;
        int shift = odd ? 32 * words.length : 0;
        int[] factor = base.shiftLeft(shift).mod(modulus).magnitude;
        int[] result = ONE.shiftLeft(shift).mod(modulus).magnitude;
        for (int bit = Magnitude.bitLength(exponent.magnitude) - 1; bit >= 0; bit--) {
            result = modularProduct(result, result, words, inverse);
            if ((exponent.magnitude[bit >> 5] >> bit & 1) != 0) {
                result = modularProduct(result, factor, words, inverse);
            }
        }
        return new BigInteger(modularProduct(result, ONE.magnitude, words, inverse), 1);
    }

    /** In Montgomery's form if there is an inverse, which takes an odd modulus. */
    private static int[] modularProduct(int[] a, int[] b, int[] modulus, int inverse) {
        return inverse != 0 ? Magnitude.reducedProduct(a, b, modulus, inverse)
                            : Magnitude.divide(Magnitude.multiply(a, b), modulus)[1];
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = modulus;
        BigInteger factorOfA = ZERO;
        BigInteger factorOfB = ONE;
        for (BigInteger b = mod(modulus); b.sign != 0;) {
            BigInteger[] parts = a.divideAndRemainder(b);
            BigInteger next = factorOfA.subtract(parts[0].multiply(factorOfB));
            a = b;
            b = parts[1];
            factorOfA = factorOfB;
            factorOfB = next;
        }
        require(a.equals(ONE), "BigInteger not invertible.");
        return factorOfA.mod(modulus);
    }

    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || Primes.test(abs(), certainty);
    }

    public BigInteger nextProbablePrime() {
        require(sign >= 0, "start < 0: " + this);
        return Primes.after(this);
    }

    public BigInteger abs() {
        return sign < 0 ? negate() : this;
    }

    public BigInteger negate() {
        return new BigInteger(magnitude, -sign);
    }

    public int signum() {
        return sign;
    }

    public BigInteger shiftLeft(int bits) {
        return shift(bits);
    }

    public BigInteger shiftRight(int bits) {
        return shift(-(long) bits);
    }

    private BigInteger shift(long left) {
        if (sign == 0 || left == 0) {
            return this;
        }
        if (left > 0) {
            checkSize(Magnitude.bitLength(magnitude) + left);
            return new BigInteger(Magnitude.shiftLeft(magnitude, (int) left), sign);
        }
        BigInteger result = new BigInteger(Magnitude.shiftRight(magnitude, (int) -left), sign);
        return sign < 0 && getLowestSetBit() < -left ? result.subtract(ONE) : result;
    }

    /** The low words in two's complement. */
    private int[] signedWords(int count) {
        int[] words = Arrays.copyOf(magnitude, count);
        return sign < 0 ? Magnitude.negate(words) : words;
    }

    private BigInteger bitwise(char operator, BigInteger other) {
        int count = Math.max(magnitude.length, other.magnitude.length) + 1;
        int[] a = signedWords(count);
        int[] b = other.signedWords(count);
        for (int i = 0; i < count; i++) {
            a[i] = operator == '&' ? a[i] & b[i] : operator == '|' ? a[i] | b[i] : a[i] ^ b[i];
        }
        boolean negative = a[count - 1] < 0;
        return new BigInteger(Magnitude.trim(negative ? Magnitude.negate(a) : a), negative ? -1 : 1);
    }

    public BigInteger and(BigInteger other) {
        return bitwise('&', other);
    }

    public BigInteger or(BigInteger other) {
        return bitwise('|', other);
    }

    public BigInteger xor(BigInteger other) {
        return bitwise('^', other);
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public boolean testBit(int bit) {
        require(bit >= 0, "Negative bit address");
        boolean set = (Magnitude.word(magnitude, bit >> 5) >> bit & 1) != 0;
        return set != (sign < 0 && bit > getLowestSetBit());
    }

    public BigInteger setBit(int bit) {
        return testBit(bit) ? this : flipBit(bit);
    }

    public BigInteger clearBit(int bit) {
        return testBit(bit) ? flipBit(bit) : this;
    }

    public BigInteger flipBit(int bit) {
        int direction = testBit(bit) ? -1 : 1;
        return sum(ONE.shiftLeft(bit).magnitude, direction);
    }

    public int getLowestSetBit() {
        for (int i = 0; i < magnitude.length; i++) {
            if (magnitude[i] != 0) {
                return 32 * i + Integer.numberOfTrailingZeros(magnitude[i]);
            }
        }
        return -1;
    }

    public int bitLength() {
        int length = Magnitude.bitLength(magnitude);
        return sign < 0 && getLowestSetBit() == length - 1 ? length - 1 : length;
    }

    public int bitCount() {
        int count = sign < 0 ? getLowestSetBit() - 1 : 0;
        for (int word : magnitude) {
            count += Integer.bitCount(word);
        }
        return count;
    }

    @Override
    public int compareTo(BigInteger other) {
        if (sign != other.sign) {
            return sign < other.sign ? -1 : 1;
        }
        return sign * Magnitude.compare(magnitude, other.magnitude);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger number && compareTo(number) == 0;
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = magnitude.length - 1; i >= 0; i--) {
            hash = 31 * hash + magnitude[i];
        }
        return hash * sign;
    }

    @Override
    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        String digits = Digits.print(magnitude, radix < 2 || radix > 36 ? 10 : radix);
        return sign < 0 ? "-".concat(digits) : digits;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        int[] words = signedWords(magnitude.length + 1);
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = (byte) (words[i / 4] >> 8 * i);
        }
        return bytes;
    }

    @Override
    public int intValue() {
        return sign * Magnitude.word(magnitude, 0);
    }

    @Override
    public long longValue() {
        return sign * ((long) Magnitude.word(magnitude, 1) << 32 | Magnitude.word(magnitude, 0) & Magnitude.WORD);
    }

    @Override
    public float floatValue() {
        return Float.intBitsToFloat((int) floatingBits(24, 127) | sign & Integer.MIN_VALUE);
    }

    @Override
    public double doubleValue() {
        return Double.longBitsToDouble(floatingBits(53, 1023) | sign & Long.MIN_VALUE);
    }

    /** The exponent and fraction fields of the nearest IEEE 754 number. */
    private long floatingBits(int precision, int bias) {
        int length = Magnitude.bitLength(magnitude);
        if (length == 0 || length > bias + 1) {
            return length == 0 ? 0 : 2L * bias + 1 << precision - 1;
        }
        int dropped = length - precision - 1;
        long top = abs().shiftRight(dropped).longValue();
        boolean up = (top & 1) != 0 && ((top & 2) != 0 || getLowestSetBit() < dropped);
        // The leading bit, and any carry out of the rounding, add themselves to the exponent.
        return ((long) length + bias - 2 << precision - 1) + (top >> 1) + (up ? 1 : 0);
    }

    private long exact(int bits, String type) {
        if (bitLength() >= bits) {
            throw new ArithmeticException("BigInteger out of " + type + " range");
        }
        return longValue();
    }

    public long longValueExact() {
        return exact(64, "long");
    }

    public int intValueExact() {
        return (int) exact(32, "int");
    }

    public short shortValueExact() {
        return (short) exact(16, "short");
    }

    public byte byteValueExact() {
        return (byte) exact(8, "byte");
    }
}
