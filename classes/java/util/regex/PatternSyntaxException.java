package java.util.regex;

@SuppressWarnings("serial")
public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String pattern;
    private final int index;

    public PatternSyntaxException(String description, String pattern, int index) {
        this.description = description;
        this.pattern = pattern;
        this.index = index;
    }

    public int getIndex() {
        return index;
    }

    public String getDescription() {
        return description;
    }

    public String getPattern() {
        return pattern;
    }

    @Override
    public String getMessage() {
        String message = description + (index >= 0 ? " near index " + index : "") + "\n" + pattern;
        boolean marked = index >= 0 && pattern != null && index < pattern.length();
        return marked ? message + "\n" + " ".repeat(index) + "^" : message;
    }
}
