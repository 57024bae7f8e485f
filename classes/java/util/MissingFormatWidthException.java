package java.util;

@SuppressWarnings("serial")
public class MissingFormatWidthException extends IllegalFormatException {
    private final String formatSpecifier;

    public MissingFormatWidthException(String formatSpecifier) {
        super(formatSpecifier);
        this.formatSpecifier = Objects.requireNonNull(formatSpecifier);
    }

    public String getFormatSpecifier() {
        return formatSpecifier;
    }
}
