package java.math;

/** Converts magnitudes to and from text, as many digits at a time as fit in an int. */
final class Digits {
    private Digits() {}

    private static int groupLength(int radix) {
        int length = 0;
        for (int room = Integer.MAX_VALUE; room >= radix; room /= radix) {
            length++;
        }
        return length;
    }

    private static int power(int radix, int exponent) {
        int result = 1;
        while (exponent-- > 0) {
            result *= radix;
        }
        return result;
    }

    /** Passes over a leading sign. */
    static int[] parse(String text, int radix) {
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int length = text.length();
        if (radix < 2 || radix > 36) {
            throw new NumberFormatException("Radix out of range");
        }
        if (text.indexOf('-', 1) > 0 || text.indexOf('+', 1) > 0) {
            throw new NumberFormatException("Illegal embedded sign character");
        }
        if (at == length) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        int group = groupLength(radix);
        int scale = power(radix, group);
        int[] words = new int[(length - at) / group + 1];
        int used = 0;
        for (int end = at + (length - at - 1) % group + 1; at < length; at = end, end += group) {
            long carry = Integer.parseInt(text.substring(at, end), radix);
            for (int i = 0; i < used; i++, carry >>>= 32) {
                carry += (words[i] & Magnitude.WORD) * scale;
                words[i] = (int) carry;
            }
            if (carry != 0) {
                words[used++] = (int) carry;
            }
        }
        return Magnitude.trim(words);
    }

    static String print(int[] magnitude, int radix) {
        int group = groupLength(radix);
        int scale = power(radix, group);
        int[] words = magnitude.clone();
        StringBuilder reversed = new StringBuilder();
        for (int used = words.length; used > 0;) {
            int part = Magnitude.divideInPlace(words, used, scale);
            used -= words[used - 1] == 0 ? 1 : 0;
            for (int i = 0; i < group && (used > 0 || part > 0); i++, part /= radix) {
                reversed.append(Character.forDigit(part % radix, radix));
            }
        }
        return words.length == 0 ? "0" : reversed.reverse().toString();
    }
}
