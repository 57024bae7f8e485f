package java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

public abstract class CharsetDecoder extends Coder {
    private final float average;
    private final float most;
    private String replacement = "\ufffd";

    protected CharsetDecoder(Charset charset, float averageCharsPerByte, float maxCharsPerByte) {
        super(charset);
        checkRates(averageCharsPerByte, maxCharsPerByte, "CharsPerByte");
        average = averageCharsPerByte;
        most = maxCharsPerByte;
        replaceWith(replacement);
    }

    /** For the standard charsets, which need no checks. */
    CharsetDecoder(StandardCharset charset, float averageCharsPerByte) {
        super(charset);
        average = averageCharsPerByte;
        most = 1;
    }

    public final String replacement() {
        return replacement;
    }

    public final CharsetDecoder replaceWith(String text) {
        checkReplacement(text == null ? -1 : text.length(), most);
        replacement = text;
        implReplaceWith(text);
        return this;
    }

    protected void implReplaceWith(String text) {}

    public final CharsetDecoder onMalformedInput(CodingErrorAction action) {
        malformed = checkAction(action);
        implOnMalformedInput(action);
        return this;
    }

    public final CharsetDecoder onUnmappableCharacter(CodingErrorAction action) {
        unmappable = checkAction(action);
        implOnUnmappableCharacter(action);
        return this;
    }

    public final float averageCharsPerByte() {
        return average;
    }

    public final float maxCharsPerByte() {
        return most;
    }

    public final CoderResult decode(ByteBuffer in, CharBuffer out, boolean endOfInput) {
        return step(in, out, endOfInput);
    }

    public final CharBuffer decode(ByteBuffer in) throws CharacterCodingException {
        return (CharBuffer) convert(in, (int) (in.remaining() * average));
    }

    public final CoderResult flush(CharBuffer out) {
        return drain(out);
    }

    public final CharsetDecoder reset() {
        restart();
        return this;
    }

    protected abstract CoderResult decodeLoop(ByteBuffer in, CharBuffer out);

    protected CoderResult implFlush(CharBuffer out) {
        return CoderResult.UNDERFLOW;
    }

    @Override
    CoderResult loop(Buffer in, Buffer out) {
        return decodeLoop((ByteBuffer) in, (CharBuffer) out);
    }

    @Override
    CoderResult finish(Buffer out) {
        return implFlush((CharBuffer) out);
    }

    @Override
    boolean putReplacement(Buffer out) {
        if (out.remaining() < replacement.length()) {
            return false;
        }
        ((CharBuffer) out).put(replacement);
        return true;
    }

    @Override
    Buffer newOutput(int capacity, Buffer old) {
        CharBuffer out = CharBuffer.allocate(capacity);
        return old == null ? out : out.put((CharBuffer) old);
    }
}
