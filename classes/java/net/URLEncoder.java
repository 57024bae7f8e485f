package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

public class URLEncoder {
    private URLEncoder() {}

    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        return encode(text, Escapes.charset(charset));
    }

    public static String encode(String text, Charset charset) {
        return Escapes.encode(text, " .-*_", true, charset).replace(' ', '+');
    }
}
