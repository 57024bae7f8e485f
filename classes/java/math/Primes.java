package java.math;

import java.util.Random;

/** Finds probable primes by trial division, the Miller-Rabin test and the Lucas test. */
final class Primes {
    private static final int CERTAINTY = 100;
    private static final int TRIAL_LIMIT = 100;
    private static final int SUSPICIOUS_P = 20;

    private Primes() {}

    static boolean test(BigInteger number, int certainty) {
        int bits = number.bitLength();
        for (int divisor = 2; divisor < TRIAL_LIMIT && bits > 1; divisor = divisor + 1 | 1) {
            if (Magnitude.divideInPlace(number.magnitude.clone(), number.magnitude.length, divisor) == 0) {
                return bits < 8 && number.intValue() == divisor;
            }
        }
        if (bits <= 13) {
            return bits > 1;
        }
        BigInteger last = number.subtract(BigInteger.ONE);
        int twos = last.getLowestSetBit();
        // A crafted composite passes one round in four. Where fewer rounds are run than that would call for,
        // the Lucas test follows, which no composite is known to pass as well.
        int wanted = certainty / 2 + 1;
        int most = bits < 256 ? 16 : bits < 512 ? 8 : 4;
        int rounds = Math.min(wanted, most);
        Random random = new Random();
        while (rounds > 0) {
            BigInteger witness = new BigInteger(bits - 1, random);
            if (witness.bitLength() < 2) {
                continue;
            }
            BigInteger power = witness.modPow(last.shiftRight(twos), number);
            boolean passed = power.equals(BigInteger.ONE);
            for (int i = 0; i < twos && !passed; i++) {
                passed = power.equals(last);
                power = power.multiply(power).mod(number);
            }
            if (!passed) {
                return false;
            }
            rounds--;
        }
        return wanted <= most || passesLucas(number);
    }

    /**
     * The extra strong Lucas test, with Q = 1 and the first P from 3 whose discriminant is no square modulo
     * the number. The number is odd and larger than any P that is tried.
     */
    private static boolean passesLucas(BigInteger number) {
        int p = 3;
        for (; jacobi(p * p - 4, number) != -1; p++) {
            // For a square the search would never end.
            if (p == SUSPICIOUS_P && number.sqrtAndRemainder()[1].sign == 0) {
                return false;
            }
        }
        BigInteger first = BigInteger.valueOf(p);
        BigInteger successor = number.add(BigInteger.ONE);
        int twos = successor.getLowestSetBit();
        // V(k) and V(k + 1), as k takes on the bits of the successor's odd part.
        BigInteger low = BigInteger.TWO;
        BigInteger high = first;
        for (int bit = successor.bitLength() - 1; bit >= twos; bit--) {
            BigInteger middle = low.multiply(high).subtract(first).mod(number);
            boolean set = successor.testBit(bit);
            BigInteger outer = doubled(set ? high : low, number);
            low = set ? middle : outer;
            high = set ? outer : middle;
        }
        // U(k) is zero where 2 V(k + 1) = P V(k).
        boolean uIsZero = high.shiftLeft(1).subtract(low.multiply(first)).mod(number).sign == 0;
        if (uIsZero && (low.equals(BigInteger.TWO) || low.add(BigInteger.TWO).equals(number))) {
            return true;
        }
        for (int i = 1; i < twos; i++, low = doubled(low, number)) {
            if (low.sign == 0) {
                return true;
            }
        }
        return false;
    }

    /** V(2k) from V(k). */
    private static BigInteger doubled(BigInteger term, BigInteger number) {
        return term.multiply(term).subtract(BigInteger.TWO).mod(number);
    }

    /** The Jacobi symbol of a small positive number over an odd one, by quadratic reciprocity. */
    private static int jacobi(int top, BigInteger bottom) {
        int twos = Integer.numberOfTrailingZeros(top);
        int odd = top >> twos;
        int eighth = bottom.intValue() & 7;
        boolean negative =
                (twos % 2 == 1 && (eighth == 3 || eighth == 5)) != (odd % 4 == 3 && eighth % 4 == 3);
        BigInteger next = BigInteger.valueOf(odd);
        int rest = bottom.mod(next).intValue();
        int symbol = odd == 1 ? 1 : rest == 0 ? 0 : jacobi(rest, next);
        return negative ? -symbol : symbol;
    }

    static BigInteger after(BigInteger number) {
        do {
            number = number.add(BigInteger.ONE);
        } while (!test(number, CERTAINTY));
        return number;
    }

    static BigInteger random(int bits, Random random) {
        BigInteger.require(bits >= 2, "bitLength < 2");
        while (true) {
            BigInteger candidate = new BigInteger(bits, random).setBit(bits - 1);
            candidate = bits > 2 ? candidate.setBit(0) : candidate;
            if (test(candidate, CERTAINTY)) {
                return candidate;
            }
        }
    }
}
