package java.net;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;

/** Percent-encoding, for URIs and for forms. */
final class Escapes {
    private static final String DIGITS = "0123456789ABCDEF";

    private Escapes() {}

    static boolean isLetter(char unit) {
        return unit >= 'a' && unit <= 'z' || unit >= 'A' && unit <= 'Z';
    }

    /** Whether it is a letter or a digit of ASCII, or one of the marks. */
    static boolean isPlain(char unit, String marks) {
        return isLetter(unit) || unit >= '0' && unit <= '9' || marks.indexOf(unit) >= 0;
    }

    /** Whether it lies beyond ASCII and is visible, so that a URI may hold it as it is. */
    static boolean isOther(char unit) {
        return unit > 0xa0 && !Character.isSpaceChar(unit);
    }

    /** -1 for anything else. */
    static int hexDigit(char unit) {
        return DIGITS.indexOf(unit >= 'a' && unit <= 'f' ? unit - 'a' + 'A' : unit);
    }

    static boolean isEscape(String text, int at) {
        return text.startsWith("%", at) && at + 2 < text.length() && hexDigit(text.charAt(at + 1)) >= 0
                && hexDigit(text.charAt(at + 2)) >= 0;
    }

    /** Escapes all but letters, digits and the marks, and if asked spares what is visible beyond ASCII. */
    static String encode(String text, String marks, boolean asciiOnly, Charset charset) {
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < text.length();) {
            int start = at;
            while (at < text.length() && !isPlain(text.charAt(at), marks) && (asciiOnly || !isOther(text.charAt(at)))) {
                at++;
            }
            if (at == start) {
                result.append(text.charAt(at++));
                continue;
            }
            for (byte unit : text.substring(start, at).getBytes(charset)) {
                result.append('%').append(DIGITS.charAt(unit >> 4 & 15)).append(DIGITS.charAt(unit & 15));
            }
        }
        return result.toString();
    }

    static String decode(String text, Charset charset) {
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < text.length();) {
            if (text.charAt(at) != '%') {
                result.append(text.charAt(at++));
                continue;
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (; text.startsWith("%", at); at += 3) {
                if (!isEscape(text, at)) {
                    throw new IllegalArgumentException(at + 2 < text.length()
                                    ? "URLDecoder: Illegal hex characters in escape (%) pattern"
                                    : "URLDecoder: Incomplete trailing escape (%) pattern");
                }
                bytes.write(hexDigit(text.charAt(at + 1)) << 4 | hexDigit(text.charAt(at + 2)));
            }
            result.append(bytes.toString(charset));
        }
        return result.toString();
    }

    /** The same text with the digits of its escapes in upper case. Null stays null. */
    static String inUpperCase(String text) {
        if (text == null || text.indexOf('%') < 0) {
            return text;
        }
        char[] units = text.toCharArray();
        for (int at = 0; at < units.length; at++) {
            for (int i = 1; i <= 2 && isEscape(text, at); i++) {
                units[at + i] = DIGITS.charAt(hexDigit(units[at + i]));
            }
        }
        return new String(units);
    }
}
