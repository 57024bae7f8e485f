package java.nio.charset;

import barebean.internal.Encoding;

public final class StandardCharsets {
    public static final Charset UTF_8 = new StandardCharset(Encoding.UTF_8, "UTF-8");
    public static final Charset ISO_8859_1 = new StandardCharset(Encoding.ISO_8859_1, "ISO-8859-1");
    public static final Charset US_ASCII = new StandardCharset(Encoding.US_ASCII, "US-ASCII");
    public static final Charset UTF_16BE = new StandardCharset(Encoding.UTF_16BE, "UTF-16BE");
    public static final Charset UTF_16LE = new StandardCharset(Encoding.UTF_16LE, "UTF-16LE");
    public static final Charset UTF_16 = new StandardCharset(Encoding.UTF_16, "UTF-16");

    static final Charset[] ALL = {UTF_8, ISO_8859_1, US_ASCII, UTF_16BE, UTF_16LE, UTF_16};

    private StandardCharsets() {}
}
