package java.util;

@SuppressWarnings("serial")
final class IllegalFormatArgumentIndexException extends IllegalFormatException {
    IllegalFormatArgumentIndexException(int index) {
        super(index < 0 ? "Format argument index: (not representable as int)"
                        : "Illegal format argument index = 0");
    }
}