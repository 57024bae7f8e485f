package java.net;

import barebean.internal.Encoding;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;

public class URLEncoder {
    private URLEncoder() {}

    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        return encode(text, Encoding.forName(charset));
    }

    public static String encode(String text, Charset charset) {
        return Escapes.encode(text, " .-*_", true, Objects.requireNonNull(charset)).replace(' ', '+');
    }
}
