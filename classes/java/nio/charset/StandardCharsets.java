package java.nio.charset;

import barebean.internal.Encoding;

public final class StandardCharsets {
    public static final Charset UTF_8 = new StandardCharset(Encoding.UTF_8, "UTF-8", "UTF8 unicode-1-1-utf-8");
    public static final Charset ISO_8859_1 = new StandardCharset(Encoding.ISO_8859_1, "ISO-8859-1",
            "ISO8859_1 ISO8859-1 ISO_8859_1 ISO_8859-1 8859_1 latin1 l1 cp819 IBM819 csISOLatin1");
    public static final Charset US_ASCII =
            new StandardCharset(Encoding.US_ASCII, "US-ASCII", "ASCII ISO646-US 646 us ANSI_X3.4-1968 csASCII");
    public static final Charset UTF_16BE =
            new StandardCharset(Encoding.UTF_16BE, "UTF-16BE", "UnicodeBigUnmarked UTF_16BE X-UTF-16BE");
    public static final Charset UTF_16LE =
            new StandardCharset(Encoding.UTF_16LE, "UTF-16LE", "UnicodeLittleUnmarked UTF_16LE X-UTF-16LE");
    public static final Charset UTF_16 =
            new StandardCharset(Encoding.UTF_16, "UTF-16", "UTF_16 utf16 unicode UnicodeBig");

    static final Charset[] ALL = {UTF_8, ISO_8859_1, US_ASCII, UTF_16BE, UTF_16LE, UTF_16};

    private StandardCharsets() {}
}
