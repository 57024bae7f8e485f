package java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;

public class CoderResult {
    public static final CoderResult UNDERFLOW = new CoderResult(0, false);
    public static final CoderResult OVERFLOW = new CoderResult(0, false);

    private final int length;
    private final boolean malformed;

    private CoderResult(int length, boolean malformed) {
        this.length = length;
        this.malformed = malformed;
    }

    public static CoderResult malformedForLength(int length) {
        return error(length, true);
    }

    public static CoderResult unmappableForLength(int length) {
        return error(length, false);
    }

    private static CoderResult error(int length, boolean malformed) {
        if (length <= 0) {
            throw new IllegalArgumentException("Non-positive length");
        }
        return new CoderResult(length, malformed);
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
