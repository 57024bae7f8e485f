package barebean.internal.http;

/** What HTTP allows in the parts of a message's head, after RFC 9110. Heads are Latin-1, and case is ASCII's. */
public final class Syntax {
    private Syntax() {}

    /** Whether the text can be a method or a header's name. */
    public static boolean isToken(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c >= 0x7F || "\"(),/:;<=>?@[\\]{}".indexOf(c) >= 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Whether the text can be a header's value: Latin-1, with no control but the tab. */
    public static boolean isValue(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' && c != '\t' || c == 0x7F || c > 0xFF) {
                return false;
            }
        }
        return true;
    }

    /** Compares without regard to case, and without Unicode's tables. A null {@code b} is like nothing. */
    public static boolean same(String a, String b) {
        if (b == null || a.length() != b.length()) {
            return false;
        }
        for (int i = 0; i < a.length(); i++) {
            if (lower(a.charAt(i)) != lower(b.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static char lower(char c) {
        return c >= 'A' && c <= 'Z' ? (char) (c + 'a' - 'A') : c;
    }

    /** The number that some digits stand for, in radix 10 or 16. Anything else, or an overflow, gives -1. */
    public static long number(String digits, int radix) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = "0123456789abcdef".indexOf(lower(digits.charAt(i)));
            if (digit < 0 || digit >= radix || value >= 1L << 58) {
                return -1;
            }
            value = value * radix + digit;
        }
        return digits.isEmpty() ? -1 : value;
    }
}
