package java.net;

import java.util.Objects;

@SuppressWarnings("serial")
public class URISyntaxException extends Exception {
    private final String input;
    private final String reason;
    private final int index;

    public URISyntaxException(String input, String reason) {
        this(input, reason, -1);
    }

    public URISyntaxException(String input, String reason, int index) {
        super(Objects.requireNonNull(reason) + (index < 0 ? "" : " at index " + index) + ": "
                + Objects.requireNonNull(input));
        if (index < -1) {
            throw new IllegalArgumentException();
        }
        this.input = input;
        this.reason = reason;
        this.index = index;
    }

    public String getInput() {
        return input;
    }

    public String getReason() {
        return reason;
    }

    public int getIndex() {
        return index;
    }
}
