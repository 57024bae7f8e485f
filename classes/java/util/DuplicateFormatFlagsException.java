package java.util;

@SuppressWarnings("serial")
public class DuplicateFormatFlagsException extends IllegalFormatException {
    private final String flags;

    public DuplicateFormatFlagsException(String flags) {
        super("Flags = '" + flags + "'");
        this.flags = Objects.requireNonNull(flags);
    }

    public String getFlags() {
        return flags;
    }
}
