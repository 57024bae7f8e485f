package java.lang;

import barebean.vm.Brief;
import barebean.vm.Leaf;

/** Parsing and printing integers in any radix, for all four integer boxes. */
final class Radix {
    static final int NOT_PLAIN = Integer.MIN_VALUE;

    private Radix() {}

    /** Parses a signed number between {@code minimum} and its complement. */
    static long parse(String text, int radix, long minimum) {
        if (text == null) {
            throw new NumberFormatException("Cannot parse null string");
        }
        int plain = parsePlain(text, radix);
        return plain != NOT_PLAIN ? plain : parse(text, 0, text.length(), radix, minimum, false);
    }

    /** The value of an int in ASCII and a radix up to 16. Anything else, null too, gives NOT_PLAIN. */
    @Leaf
    static native int parsePlain(String text, int radix);

    /** With {@code byIndex}, a message points at the offending character. */
    static long parse(CharSequence text, int start, int end, int radix, long minimum, boolean byIndex) {
        checkRange(text, start, end);
        if (radix < Character.MIN_RADIX) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        if (start == end) {
            throw malformed("", radix);
        }
        char first = text.charAt(start);
        int digits = first == '-' || first == '+' ? start + 1 : start;
        long limit = first == '-' ? minimum : minimum + 1;
        // The sum is kept negative, where there is room for the minimum.
        long sum = 0;
        int index = digits;
        for (; index < end; index++) {
            int digit = Unicode.digit(text.charAt(index));
            if (digit < 0 || digit >= radix
                    || sum < Long.MIN_VALUE / Character.MAX_RADIX && sum < limit / radix
                    || sum * radix < limit + digit) {
                break;
            }
            sum = sum * radix - digit;
        }
        if (index == end && digits < end) {
            return first == '-' ? sum : -sum;
        }
        String input = text.subSequence(start, end).toString();
        throw byIndex
                ? new NumberFormatException("Error at index " + (index - start) + " in: \"" + input + "\"")
                : malformed(input, radix);
    }

    private static void checkRange(CharSequence text, int start, int end) {
        if (end > text.length() || start < 0 || start > end) {
            throw new IndexOutOfBoundsException();
        }
    }

    static String part(CharSequence text, int start, int end) {
        checkRange(text, start, end);
        return text.subSequence(start, end).toString();
    }

    /** Parses a byte or a short. */
    static int parseNarrow(String text, int radix, int minimum) {
        int value = (int) parse(text, radix, Integer.MIN_VALUE);
        if (value < minimum || value > ~minimum) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    static long parseUnsigned(String text, int radix, boolean isLong) {
        if (text != null && text.startsWith("-")) {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        // Twelve digits fit a signed long in any radix. A longer number gets its last digit separately.
        if (!isLong || text == null || text.length() <= 12) {
            long value = parse(text, radix, Long.MIN_VALUE);
            if (isLong || value >>> 32 == 0) {
                return value;
            }
        } else {
            int last = text.length() - 1;
            long head = parse(text, 0, last, radix, Long.MIN_VALUE, true);
            int digit = Character.digit(text.charAt(last), radix);
            if (digit < 0) {
                throw new NumberFormatException("Bad digit at end of " + text);
            }
            if (head <= Long.divideUnsigned(-1L - digit, radix)) {
                return head * radix + digit;
            }
        }
        throw new NumberFormatException(
                "String value " + text + " exceeds range of unsigned " + (isLong ? "long." : "int."));
    }

    static long decode(String text, long minimum) {
        if (text.isEmpty()) {
            throw new NumberFormatException("Zero length string");
        }
        int index = isSign(text, 0) ? 1 : 0;
        int radix = 10;
        if (text.startsWith("0x", index) || text.startsWith("0X", index)) {
            radix = 16;
            index += 2;
        } else if (text.startsWith("#", index)) {
            radix = 16;
            index++;
        } else if (text.startsWith("0", index) && index + 1 < text.length()) {
            radix = 8;
            index++;
        }
        if (isSign(text, index)) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        long value = parse((text.charAt(0) == '-' ? "-" : "").concat(text.substring(index)), radix,
                Math.min(minimum, Integer.MIN_VALUE));
        if (value < minimum || value > ~minimum) {
            throw new NumberFormatException("Value " + value + " out of range from input " + text);
        }
        return value;
    }

    /** A system property as Integer.getInteger and Long.getLong read it, or null. */
    static Long property(String name, long minimum) {
        String text = name == null || name.isEmpty() ? null : System.getProperty(name);
        try {
            return text == null ? null : Long.valueOf(decode(text, minimum));
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    private static boolean isSign(String text, int index) {
        return text.startsWith("-", index) || text.startsWith("+", index);
    }

    static NumberFormatException malformed(String text, int radix) {
        return new NumberFormatException(
                "For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix));
    }

    /** A radix that is out of range means ten. */
    @Brief
    static native String print(long value, int radix, boolean signed);

    /** The same without a division of longs. */
    @Brief
    static native String printInt(int value, int radix, boolean signed);
}
