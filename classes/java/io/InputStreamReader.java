package java.io;

import barebean.internal.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;

public class InputStreamReader extends Reader {
    private static final int BUFFER_SIZE = 64;

    private final CharsetDecoder decoder;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
    /** Holds the second half of a surrogate pair when a caller asks for a single char. */
    private final CharBuffer spare = CharBuffer.allocate(2).flip();
    private InputStream in;

    public InputStreamReader(InputStream in) {
        this(in, Charset.defaultCharset());
    }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Encoding.forName(charset));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this(in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE));
    }

    public InputStreamReader(InputStream in, CharsetDecoder decoder) {
        super(in);
        this.in = in;
        this.decoder = Objects.requireNonNull(decoder);
    }

    public String getEncoding() {
        return in == null ? null : historicalName(decoder.charset());
    }

    static String historicalName(Charset charset) {
        String name = charset.name();
        return switch (name) {
            case "UTF-8" -> "UTF8";
            case "ISO-8859-1" -> "ISO8859_1";
            case "US-ASCII" -> "ASCII";
            case "UTF-16BE" -> "UnicodeBigUnmarked";
            case "UTF-16LE" -> "UnicodeLittleUnmarked";
            default -> name;
        };
    }

    @Override
    public int read() throws IOException {
        char[] one = new char[1];
        return take(one, 0, 1) < 0 ? -1 : one[0];
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        return take(chars, offset, length);
    }

    private int take(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen(in);
            CharBuffer out = CharBuffer.wrap(chars, offset, length);
            if (length == 1 && !spare.hasRemaining()) {
                try {
                    decodeInto(spare.clear(), 0);
                } finally {
                    spare.flip();
                }
                if (!spare.hasRemaining()) {
                    return -1;
                }
            }
            if (length > 0 && spare.hasRemaining()) {
                out.put(spare.get());
            }
            if (length > 1) {
                decodeInto(out, offset);
            }
            int count = out.position() - offset;
            return count == 0 && length > 0 ? -1 : count;
        }
    }

    /** Waits for input only while the output holds nothing past the start. */
    private void decodeInto(CharBuffer out, int start) throws IOException {
        boolean ended = false;
        while (true) {
            CoderResult result = decoder.decode(bytes, out, ended);
            if (ended) {
                decoder.reset();
            }
            if (result.isError()) {
                result.throwException();
            }
            if (ended || result.isOverflow() || out.position() > start && !sourceIsReady()) {
                return;
            }
            int count = 0;
            try {
                count = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
            } finally {
                bytes.position(bytes.position() + Math.max(count, 0)).flip();
            }
            if (count == 0) {
                throw new IOException("Underlying input stream returned zero bytes");
            }
            ended = count < 0;
        }
    }

    @Override
    public boolean ready() throws IOException {
        checkOpen(in);
        return spare.hasRemaining() || bytes.hasRemaining() || sourceIsReady();
    }

    /** A failure here would lose the chars that are decoded already, so it is left to the next read. */
    private boolean sourceIsReady() {
        try {
            return in.available() > 0;
        } catch (IOException failure) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        InputStream source = in;
        in = null;
        if (source != null) {
            source.close();
        }
    }
}
