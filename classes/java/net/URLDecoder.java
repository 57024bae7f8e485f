package java.net;

import barebean.internal.Encoding;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;

public class URLDecoder {
    private URLDecoder() {}

    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        return decode(text, Encoding.forName(charset));
    }

    public static String decode(String text, Charset charset) {
        return Escapes.decode(text.replace('+', ' '), Objects.requireNonNull(charset));
    }
}
