package barebean.internal;

/** Between the names of files and the paths of URLs, where %XX stands for a byte of UTF-8. */
public final class UrlPaths {
    private static final String DIGITS = "0123456789abcdef";

    private UrlPaths() {}

    public static String encode(String name) {
        StringBuilder path = new StringBuilder();
        for (byte unit : name.getBytes()) {
            if (unit <= ' ' || unit == 0x7F || "\"#%;<=>?[\\]^`{|}".indexOf(unit) >= 0) {
                path.append('%').append(DIGITS.charAt(unit >> 4 & 15)).append(DIGITS.charAt(unit & 15));
            } else {
                path.append((char) unit);
            }
        }
        return path.toString();
    }

    public static String decode(String path) {
        byte[] bytes = path.getBytes();
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '%') {
                bytes[length++] = (byte) (digit(bytes, i + 1, path) << 4 | digit(bytes, i + 2, path));
                i += 2;
            } else {
                bytes[length++] = bytes[i];
            }
        }
        return new String(bytes, 0, length);
    }

    private static int digit(byte[] bytes, int at, String path) {
        int value = at < bytes.length && bytes[at] >= '0' ? DIGITS.indexOf(bytes[at] | 0x20) : -1;
        if (value < 0) {
            throw new IllegalArgumentException("a % lacks its two hexadecimal digits in ".concat(path));
        }
        return value;
    }
}
