package java.math;

import java.util.Random;

/** Finds probable primes by trial division and the Miller-Rabin test. */
final class Primes {
    private static final int CERTAINTY = 100;
    private static final int TRIAL_LIMIT = 100;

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
        // Random composites pass a round ever more rarely as they grow.
        int rounds = Math.min(certainty / 2 + 1, bits < 256 ? 27 : bits < 512 ? 15 : 8);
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
        return true;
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
