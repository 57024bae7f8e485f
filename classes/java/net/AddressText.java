package java.net;

/** Reads the literal forms of IP addresses. A text that is no such literal gives null. */
final class AddressText {
    private AddressText() {}

    /** Four decimal numbers. If fewer are allowed, the last fills all the bytes that remain. */
    static byte[] version4(String text, boolean allowsFewer) {
        byte[] address = new byte[4];
        for (int at = 0, part = 0; part < address.length; at++, part++) {
            long value = -1;
            for (; at < text.length() && text.charAt(at) != '.'; at++) {
                int digit = text.charAt(at) - '0';
                if (digit < 0 || digit > 9 || value >> 32 > 0) {
                    return null;
                }
                value = 10 * Math.max(value, 0) + digit;
            }
            boolean isLast = at == text.length();
            int size = isLast && allowsFewer ? address.length - part : 1;
            if (value >>> 8 * size != 0) {
                return null;
            }
            for (int i = size - 1; i >= 0; i--, value >>= 8) {
                address[part + i] = (byte) value;
            }
            if (isLast) {
                return part + size == address.length ? address : null;
            }
        }
        return null;
    }

    /** RFC 2373: eight groups of hexadecimal digits, with "::" for one run of zeros, and maybe IPv4 at the end. */
    static byte[] version6(String text) {
        int gap = text.indexOf("::");
        byte[] address = new byte[16];
        byte[] tail = new byte[16];
        int headSize = readGroups(gap < 0 ? text : text.substring(0, gap), address, gap < 0);
        int tailSize = gap < 0 ? 0 : readGroups(text.substring(gap + 2), tail, true);
        if (headSize < 0 || tailSize < 0 || (gap < 0 ? headSize != 16 : headSize + tailSize >= 16)) {
            return null;
        }
        System.arraycopy(tail, 0, address, 16 - tailSize, tailSize);
        return address;
    }

    /** A port or a scope, in ASCII digits. Negative for any other text. */
    static int number(String text) {
        int value = text.isEmpty() ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            int digit = text.charAt(i) - '0';
            value = digit < 0 || digit > 9 || value > Integer.MAX_VALUE / 10 ? -1 : 10 * value + digit;
        }
        return value;
    }

    /** Returns the count of bytes, or -1. */
    private static int readGroups(String text, byte[] bytes, boolean endsAddress) {
        int size = 0;
        for (int at = 0, end; !text.isEmpty() && at <= text.length(); at = end + 1) {
            end = text.indexOf(':', at);
            end = end < 0 ? text.length() : end;
            String digits = text.substring(at, end);
            boolean isVersion4 = endsAddress && end == text.length() && digits.indexOf('.') >= 0;
            byte[] group = isVersion4 ? version4(digits, false) : group(digits);
            if (group == null || size + group.length > bytes.length) {
                return -1;
            }
            System.arraycopy(group, 0, bytes, size, group.length);
            size += group.length;
        }
        return size;
    }

    private static byte[] group(String digits) {
        int value = digits.isEmpty() || digits.length() > 4 ? -1 : 0;
        for (int i = 0; i < digits.length() && value >= 0; i++) {
            value = value << 4 | Escapes.hexDigit(digits.charAt(i));
        }
        return value < 0 ? null : new byte[] {(byte) (value >> 8), (byte) value};
    }
}
