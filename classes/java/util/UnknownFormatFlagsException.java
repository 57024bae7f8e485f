package java.util;

@SuppressWarnings("serial")
public class UnknownFormatFlagsException extends IllegalFormatException {
    private final String flags;

    public UnknownFormatFlagsException(String flags) {
        super("Flags = " + flags);
        this.flags = Objects.requireNonNull(flags);
    }

    public String getFlags() {
        return flags;
    }
}
