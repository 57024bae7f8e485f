package java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;

public class CoderResult {
    public static final CoderResult UNDERFLOW = new CoderResult(0, false, null);
    public static final CoderResult OVERFLOW = new CoderResult(0, false, null);

    /** The errors made so far, since there is one object for each kind and length. */
    private static CoderResult errors;

    private final CoderResult next;
    private final int length;
    private final boolean malformed;

    private CoderResult(int length, boolean malformed, CoderResult next) {
        this.next = next;
        this.length = length;
        this.malformed = malformed;
    }

    public static CoderResult malformedForLength(int length) {
        return error(length, true);
    }

    public static CoderResult unmappableForLength(int length) {
        return error(length, false);
    }

    private static synchronized CoderResult error(int length, boolean malformed) {
        if (length <= 0) {
            throw new IllegalArgumentException("Non-positive length");
        }
        for (CoderResult known = errors; known != null; known = known.next) {
            if (known.length == length && known.malformed == malformed) {
                return known;
            }
        }
        errors = new CoderResult(length, malformed, errors);
        return errors;
    }

    public boolean isUnderflow() {
        return this == UNDERFLOW;
    }

    public boolean isOverflow() {
        return this == OVERFLOW;
    }

    public boolean isError() {
        return length > 0;
    }

    public boolean isMalformed() {
        return malformed;
    }

    public boolean isUnmappable() {
        return length > 0 && !malformed;
    }

    public int length() {
        if (length == 0) {
            throw new UnsupportedOperationException();
        }
        return length;
    }

    public void throwException() throws CharacterCodingException {
        if (length == 0) {
            throw this == UNDERFLOW ? new BufferUnderflowException() : new BufferOverflowException();
        }
        throw malformed ? new MalformedInputException(length) : new UnmappableCharacterException(length);
    }

    @Override
    public String toString() {
        if (length == 0) {
            return this == UNDERFLOW ? "UNDERFLOW" : "OVERFLOW";
        }
        return (malformed ? "MALFORMED[" : "UNMAPPABLE[") + length + "]";
    }
}
