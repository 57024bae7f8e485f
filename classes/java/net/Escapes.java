package java.net;

import java.io.ByteArrayOutputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;

/** Percent-encoding, for URIs and for forms. */
final class Escapes {
    private Escapes() {}

    static boolean isPlain(char unit, String marks) {
        return unit < 0x80 && (Character.isLetterOrDigit(unit) || marks.indexOf(unit) >= 0);
    }

    static boolean isEscape(String text, int at) {
        return text.startsWith("%", at) && at + 2 < text.length() && HexFormat.isHexDigit(text.charAt(at + 1))
                && HexFormat.isHexDigit(text.charAt(at + 2));
    }

    /** Escapes all but letters, digits and the marks, and if asked spares what lies beyond ASCII. */
    static String encode(String text, String marks, boolean asciiOnly, Charset charset) {
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < text.length();) {
            int start = at;
            while (at < text.length() && !isPlain(text.charAt(at), marks) && (asciiOnly || text.charAt(at) <= 0xa0)) {
                at++;
            }
            if (at == start) {
                result.append(text.charAt(at++));
            } else {
                HexFormat.of().withPrefix("%").withUpperCase().formatHex(
                        result, text.substring(start, at).getBytes(charset));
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
                    throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
                }
                bytes.write(HexFormat.fromHexDigits(text, at + 1, at + 3));
            }
            result.append(bytes.toString(charset));
        }
        return result.toString();
    }

    static Charset charset(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }
}
