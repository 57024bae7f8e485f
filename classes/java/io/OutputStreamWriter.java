package java.io;

import barebean.internal.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;

public class OutputStreamWriter extends Writer {
    private static final int BUFFER_SIZE = 64;

    private final CharsetEncoder encoder;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE);
    /** The first half of a surrogate pair whose second half has not been written yet. */
    private String unfinished = "";
    private OutputStream out;

    public OutputStreamWriter(OutputStream out) {
        this(out, Charset.defaultCharset());
    }

    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, Encoding.forName(charset));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(out,
                charset.newEncoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE));
    }

    public OutputStreamWriter(OutputStream out, CharsetEncoder encoder) {
        super(out);
        this.out = out;
        this.encoder = Objects.requireNonNull(encoder);
    }

    public String getEncoding() {
        return out == null ? null : InputStreamReader.historicalName(encoder.charset());
    }

    @Override
    public void write(int unit) throws IOException {
        put(CharBuffer.wrap(new char[] {(char) unit}));
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        put(CharBuffer.wrap(chars, offset, length));
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        put(CharBuffer.wrap(text, offset, offset + length));
    }

    private void put(CharBuffer in) throws IOException {
        synchronized (lock) {
            Reader.checkOpen(out);
            encode(unfinished.isEmpty() ? in : CharBuffer.wrap(unfinished.concat(in.toString())), false);
        }
    }

    private void encode(CharBuffer in, boolean last) throws IOException {
        CoderResult result;
        while ((result = encoder.encode(in, bytes, last)).isOverflow()) {
            drain();
        }
        if (result.isError()) {
            result.throwException();
        }
        unfinished = in.hasRemaining() ? in.toString() : "";
    }

    private void drain() throws IOException {
        if (bytes.position() > 0) {
            out.write(bytes.array(), 0, bytes.position());
            bytes.clear();
        }
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            Reader.checkOpen(out);
            drain();
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (out == null) {
                return;
            }
            try (OutputStream target = out) {
                encode(CharBuffer.wrap(unfinished), true);
                while (encoder.flush(bytes).isOverflow()) {
                    drain();
                }
                drain();
                target.flush();
            } finally {
                out = null;
            }
        }
    }
}
