// test: skip stress
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;

/** Seeded random BigInteger arithmetic. The arguments are a seed and a count. */
public class RandomIntegers extends NamedChecks {
    static Random random;

    /** Runs of zeros and ones reach the carries and the corrections of long division. */
    static BigInteger number() {
        byte[] bytes = new byte[1 + random.nextInt(random.nextBoolean() ? 9 : 26)];
        random.nextBytes(bytes);
        for (int i = 0, plain = random.nextInt(3); i < bytes.length && plain > 0; i++) {
            bytes[i] = random.nextInt(6) > 0 && i > 0 ? bytes[i - 1] : (byte) "\0\0\377\377\200\1".charAt(random.nextInt(6));
        }
        return new BigInteger(bytes);
    }

    static void operate(BigInteger a, BigInteger b, BigInteger c, int n) {
        int radix = 2 + n % 35;
        show("pair", () -> new Object[] {a, b, c, n, new BigInteger(a.toString(radix), radix).equals(a), b.toString(36)});
        show("ring", () -> new Object[] {a.add(b), a.subtract(b), a.multiply(b), a.gcd(b), a.pow(n % 4), a.max(b)});
        show("divide", () -> new Object[] {a.divideAndRemainder(b), a.multiply(c).divide(b), a.mod(b.abs())});
        show("bits", () -> new Object[] {a.and(b), a.or(b), a.xor(b), a.andNot(b), a.shiftLeft(n - 40), a.shiftRight(n),
            a.testBit(n), a.setBit(n), a.clearBit(n), a.bitLength(), a.bitCount(), a.getLowestSetBit()});
        show("convert", () -> new Object[] {a.intValue(), a.longValue(), Float.floatToIntBits(a.floatValue()),
            Double.doubleToLongBits(a.pow(5).doubleValue()), a.hashCode(), a.compareTo(b), Arrays.hashCode(a.toByteArray())});
        show("exact", a::longValueExact);
        show("root", a::sqrtAndRemainder);
        show("power", () -> a.modPow(b.abs(), c.abs()));
        show("inverse", () -> a.modInverse(c.abs()));
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 60; cases > 0; cases--) {
            operate(number(), number(), number(), random.nextInt(140));
        }
        for (String text : new String[] {"", "-", "+7", "-0", "1-2", "12x", "0000000000000000000012", " 1"}) {
            show("parse", () -> new BigInteger(text));
        }
        for (long value : new long[] {0, 1, 2, 97, 561, 8191, 10403, 3215031751L, Long.MAX_VALUE, Long.MIN_VALUE}) {
            BigInteger number = BigInteger.valueOf(value);
            show("prime", () -> number.isProbablePrime(50) + " " + number.abs().nextProbablePrime());
        }
        show("random", () -> new BigInteger(77, random) + " " + BigInteger.probablePrime(40, random).bitLength());
        show("signed", () -> new BigInteger(-1, new byte[] {9, -1, 0}, 1, 2));
        show("signed", () -> new BigInteger(0, new byte[] {1}));
        show("huge", () -> BigInteger.TEN.pow(Integer.MAX_VALUE));
        show("negative power", () -> BigInteger.TWO.modPow(BigInteger.valueOf(-3), BigInteger.valueOf(101)));
    }
}
