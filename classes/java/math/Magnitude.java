package java.math;

import barebean.vm.Leaf;
import java.util.Arrays;

/**
 * Arithmetic on unsigned numbers, held as 32-bit words with the least significant first and no zero word on
 * top. No operand is ever changed, so results may share them.
 */
final class Magnitude {
    static final long WORD = 0xffffffffL;

    private Magnitude() {}

    static int[] of(long unsigned) {
        return trim(new int[] {(int) unsigned, (int) (unsigned >>> 32)});
    }

    static int[] trim(int[] words) {
        int length = words.length;
        while (length > 0 && words[length - 1] == 0) {
            length--;
        }
        return length == words.length ? words : Arrays.copyOf(words, length);
    }

    static int word(int[] a, int index) {
        return index < a.length ? a[index] : 0;
    }

    static int bitLength(int[] a) {
        return a.length == 0 ? 0 : 32 * a.length - Integer.numberOfLeadingZeros(a[a.length - 1]);
    }

    static int compare(int[] a, int[] b) {
        if (a.length != b.length) {
            return a.length < b.length ? -1 : 1;
        }
        for (int i = a.length - 1; i >= 0; i--) {
            if (a[i] != b[i]) {
                return a[i] + Integer.MIN_VALUE < b[i] + Integer.MIN_VALUE ? -1 : 1;
            }
        }
        return 0;
    }

    /** Adds or subtracts; the first operand is the larger. */
    static int[] combine(int[] a, int[] b, boolean subtract) {
        int[] result = new int[a.length];
        long carry = 0;
        for (int i = 0; i < a.length; i++) {
            long other = i < b.length ? b[i] & WORD : 0;
            carry += (a[i] & WORD) + (subtract ? -other : other);
            result[i] = (int) carry;
            carry >>= 32;
        }
        if (carry != 0) {
            result = Arrays.copyOf(result, a.length + 1);
            result[a.length] = 1;
        }
        return trim(result);
    }

    static int[] multiply(int[] a, int[] b) {
        int[] product = new int[a.length + b.length];
        for (int i = 0; i < a.length; i++) {
            product[i + b.length] = addMultiple(product, i, b, b.length, a[i]);
        }
        return trim(product);
    }

    /** Adds factor times the source's low words into the target at an offset, and returns the carry. */
    @Leaf(writes = true)
    static native int addMultiple(int[] target, int offset, int[] source, int count, int factor);

    /** Subtracts as {@link #addMultiple} adds, and returns the borrow. */
    @Leaf(writes = true)
    static native int subtractMultiple(int[] target, int offset, int[] source, int count, int factor);

    static int[] shiftLeft(int[] a, int bits) {
        return trim(shifted(a, bits));
    }

    /** The result has a word more than whole words of the shift need. */
    private static int[] shifted(int[] a, int bits) {
        int[] result = new int[a.length + (bits >>> 5) + 1];
        result[result.length - 1] = addMultiple(result, bits >>> 5, a, a.length, 1 << bits);
        return result;
    }

    static int[] shiftRight(int[] a, int bits) {
        int skipped = bits >>> 5;
        int[] result = new int[Math.max(a.length - skipped, 0)];
        for (int i = 0; i < result.length; i++) {
            result[i] = a[i + skipped] >>> bits | word(a, i + skipped + 1) << 1 << ~bits;
        }
        return trim(result);
    }

    /** Divides the low words in place by a divisor below 2^31, and returns the remainder. */
    static int divideInPlace(int[] a, int count, int divisor) {
        int remainder = 0;
        for (int i = count - 1; i >= 0; i--) {
            long part = (long) remainder << 32 | a[i] & WORD;
            a[i] = (int) (part / divisor);
            remainder = (int) part - a[i] * divisor;
        }
        return remainder;
    }

    /** Long division, giving the quotient and the remainder. */
    static int[][] divide(int[] a, int[] b) {
        if (compare(a, b) < 0) {
            return new int[][] {{}, a};
        }
        int count = b.length;
        if (count == 1 && b[0] > 0) {
            int[] quotient = a.clone();
            int remainder = divideInPlace(quotient, a.length, b[0]);
            return new int[][] {trim(quotient), of(remainder)};
        }
        // With the divisor's top bit set, a digit guessed from the top words is at most two too large.
        int shift = Integer.numberOfLeadingZeros(b[count - 1]);
        int[] divisor = shifted(b, shift);
        int[] rest = shifted(a, shift);
        int[] quotient = new int[a.length - count + 1];
        long top = divisor[count - 1] & WORD;
        for (int i = quotient.length - 1; i >= 0; i--) {
            long high = rest[i + count] & WORD;
            long pair = high << 32 | rest[i + count - 1] & WORD;
            int digit = high >= top ? -1 : (int) Long.divideUnsigned(pair, top);
            high -= subtractMultiple(rest, i, divisor, count, digit) & WORD;
            for (; high < 0; digit--) {
                high += addMultiple(rest, i, divisor, count, 1);
            }
            rest[i + count] = 0;
            quotient[i] = digit;
        }
        return new int[][] {trim(quotient), shiftRight(rest, shift)};
    }

    /** Negates in two's complement, in place. */
    static int[] negate(int[] words) {
        boolean carry = true;
        for (int i = 0; i < words.length; i++) {
            words[i] = carry ? -words[i] : ~words[i];
            carry &= words[i] == 0;
        }
        return words;
    }

    /** Montgomery's product a * b / 2^(32 * words) modulo an odd number; inverse is -1 / modulus mod 2^32. */
    static int[] reducedProduct(int[] a, int[] b, int[] modulus, int inverse) {
        int count = modulus.length;
        int[] sum = new int[2 * count + 1];
        for (int i = 0; i < a.length; i++) {
            sum[i + b.length] = addMultiple(sum, i, b, b.length, a[i]);
        }
        long carry = 0;
        for (int i = 0; i < count; i++) {
            carry += (addMultiple(sum, i, modulus, count, sum[i] * inverse) & WORD) + (sum[i + count] & WORD);
            sum[i + count] = (int) carry;
            carry >>>= 32;
        }
        sum[2 * count] = (int) carry;
        int[] result = trim(Arrays.copyOfRange(sum, count, sum.length));
        return compare(result, modulus) < 0 ? result : combine(result, modulus, true);
    }
}
