package java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

public abstract class CharsetEncoder extends Coder {
    private final float average;
    private final float most;
    private byte[] replacement;

    protected CharsetEncoder(Charset charset, float averageBytesPerChar, float maxBytesPerChar) {
        this(charset, averageBytesPerChar, maxBytesPerChar, new byte[] {'?'});
    }

    protected CharsetEncoder(
            Charset charset, float averageBytesPerChar, float maxBytesPerChar, byte[] replacement) {
        this(replacement, charset, averageBytesPerChar, maxBytesPerChar);
        checkRates(average, most, "BytesPerChar");
        replaceWith(replacement);
    }

    /** For the standard charsets, which need no checks, and so link no decoder. */
    CharsetEncoder(byte[] replacement, Charset charset, float averageBytesPerChar, float maxBytesPerChar) {
        super(charset);
        average = averageBytesPerChar;
        most = maxBytesPerChar;
        this.replacement = replacement;
    }

    public final byte[] replacement() {
        return replacement.clone();
    }

    public final CharsetEncoder replaceWith(byte[] bytes) {
        checkReplacement(bytes == null ? -1 : bytes.length, most);
        if (!isLegalReplacement(bytes)) {
            throw new IllegalArgumentException("Illegal replacement");
        }
        replacement = bytes.clone();
        implReplaceWith(replacement);
        return this;
    }

    protected void implReplaceWith(byte[] bytes) {}

    public boolean isLegalReplacement(byte[] bytes) {
        try {
            charset().newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    public final CharsetEncoder onMalformedInput(CodingErrorAction action) {
        malformed = checkAction(action);
        implOnMalformedInput(action);
        return this;
    }

    public final CharsetEncoder onUnmappableCharacter(CodingErrorAction action) {
        unmappable = checkAction(action);
        implOnUnmappableCharacter(action);
        return this;
    }

    public final float averageBytesPerChar() {
        return average;
    }

    public final float maxBytesPerChar() {
        return most;
    }

    public final CoderResult encode(CharBuffer in, ByteBuffer out, boolean endOfInput) {
        return step(in, out, endOfInput);
    }

    public final ByteBuffer encode(CharBuffer in) throws CharacterCodingException {
        return (ByteBuffer) convert(in, (int) (in.remaining() * average));
    }

    public final CoderResult flush(ByteBuffer out) {
        return drain(out);
    }

    public final CharsetEncoder reset() {
        restart();
        return this;
    }

    public boolean canEncode(char unit) {
        return canEncode(String.valueOf(unit));
    }

    public boolean canEncode(CharSequence text) {
        CharBuffer in = CharBuffer.wrap(text);
        checkIdle();
        CodingErrorAction onMalformed = malformed;
        CodingErrorAction onUnmappable = unmappable;
        try {
            onMalformedInput(CodingErrorAction.REPORT).onUnmappableCharacter(CodingErrorAction.REPORT).encode(in);
            return true;
        } catch (CharacterCodingException e) {
            return false;
        } finally {
            onMalformedInput(onMalformed).onUnmappableCharacter(onUnmappable).reset();
        }
    }

    protected abstract CoderResult encodeLoop(CharBuffer in, ByteBuffer out);

    protected CoderResult implFlush(ByteBuffer out) {
        return CoderResult.UNDERFLOW;
    }

    @Override
    CoderResult loop(Buffer in, Buffer out) {
        return encodeLoop((CharBuffer) in, (ByteBuffer) out);
    }

    @Override
    CoderResult finish(Buffer out) {
        return implFlush((ByteBuffer) out);
    }

    @Override
    boolean putReplacement(Buffer out) {
        if (out.remaining() < replacement.length) {
            return false;
        }
        ((ByteBuffer) out).put(replacement);
        return true;
    }

    @Override
    Buffer newOutput(int capacity, Buffer old) {
        ByteBuffer out = ByteBuffer.allocate(capacity);
        return old == null ? out : out.put((ByteBuffer) old);
    }
}
