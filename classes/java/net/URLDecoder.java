package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

public class URLDecoder {
    private URLDecoder() {}

    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        return decode(text, Escapes.charset(charset));
    }

    public static String decode(String text, Charset charset) {
        return Escapes.decode(text.replace('+', ' '), charset);
    }
}
