package java.nio.charset;

import java.nio.Buffer;

/** What encoders and decoders share: the order of calls, and the handling of bad input. */
abstract class Coder {
    private static final int RESET = 0;
    private static final int CODING = 1;
    private static final int CODING_END = 2;
    private static final int FLUSHED = 3;

    private final Charset charset;
    CodingErrorAction malformed = CodingErrorAction.REPORT;
    CodingErrorAction unmappable = CodingErrorAction.REPORT;
    private int state;

    Coder(Charset charset) {
        this.charset = charset;
    }

    public final Charset charset() {
        return charset;
    }

    public CodingErrorAction malformedInputAction() {
        return malformed;
    }

    public CodingErrorAction unmappableCharacterAction() {
        return unmappable;
    }

    protected void implOnMalformedInput(CodingErrorAction action) {}

    protected void implOnUnmappableCharacter(CodingErrorAction action) {}

    protected void implReset() {}

    abstract CoderResult loop(Buffer in, Buffer out);

    abstract CoderResult finish(Buffer out);

    /** Returns false if there is no room. */
    abstract boolean putReplacement(Buffer out);

    /** A buffer of the given capacity, filled with what remains in the old one, if any. */
    abstract Buffer newOutput(int capacity, Buffer old);

    static CodingErrorAction checkAction(CodingErrorAction action) {
        if (action == null) {
            throw new IllegalArgumentException("Null action");
        }
        return action;
    }

    /** The unit is "BytesPerChar" or "CharsPerByte". */
    static void checkRates(float average, float most, String unit) {
        if (!(average > 0 && most > 0)) {
            throw new IllegalArgumentException((average > 0 ? "Non-positive max" : "Non-positive average") + unit);
        }
        if (average > most) {
            throw new IllegalArgumentException("average" + unit + " exceeds max" + unit);
        }
    }

    /** The length of a null replacement is -1. */
    static void checkReplacement(int length, float most) {
        if (length <= 0 || length > most) {
            throw new IllegalArgumentException(
                    length < 0 ? "Null replacement" : length == 0 ? "Empty replacement" : "Replacement too long");
        }
    }

    /** Throws if a conversion is under way. */
    final void checkIdle() {
        if (state == CODING || state == CODING_END) {
            advance(CODING, false);
        }
    }

    final void restart() {
        implReset();
        state = RESET;
    }

    final CoderResult step(Buffer in, Buffer out, boolean last) {
        advance(last ? CODING_END : CODING, state <= (last ? CODING_END : CODING));
        while (true) {
            CoderResult result;
            try {
                result = loop(in, out);
            } catch (RuntimeException failure) {
                throw new CoderMalfunctionError(failure);
            }
            if (result.isUnderflow() && last && in.hasRemaining()) {
                result = CoderResult.malformedForLength(in.remaining());
            }
            CodingErrorAction action = result.isMalformed() ? malformed : unmappable;
            if (!result.isError() || action == CodingErrorAction.REPORT) {
                return result;
            }
            if (action == CodingErrorAction.REPLACE && !putReplacement(out)) {
                return CoderResult.OVERFLOW;
            }
            in.position(in.position() + result.length());
        }
    }

    final CoderResult drain(Buffer out) {
        CoderResult result = state == CODING_END ? finish(out) : CoderResult.UNDERFLOW;
        if (result.isUnderflow()) {
            advance(FLUSHED, state >= CODING_END);
        }
        return result;
    }

    final Buffer convert(Buffer in, int estimate) throws CharacterCodingException {
        Buffer out = newOutput(estimate, null);
        if (!in.hasRemaining()) {
            return out;
        }
        restart();
        while (true) {
            CoderResult result = step(in, out, true);
            if (result.isUnderflow() && (result = drain(out)).isUnderflow()) {
                return out.flip();
            }
            if (result.isError()) {
                result.throwException();
            }
            out = newOutput(2 * out.capacity() + 1, out.flip());
        }
    }

    private void advance(int next, boolean allowed) {
        if (!allowed) {
            throw new IllegalStateException("Current state = " + name(state) + ", new state = " + name(next));
        }
        state = next;
    }

    private static String name(int state) {
        return state == RESET ? "RESET" : state == CODING ? "CODING" : state == FLUSHED ? "FLUSHED" : "CODING_END";
    }
}
