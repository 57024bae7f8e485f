package java.util;

@SuppressWarnings("serial")
public class IllegalFormatWidthException extends IllegalFormatException {
    private final int width;

    public IllegalFormatWidthException(int width) {
        super(String.valueOf(width));
        this.width = width;
    }

    public int getWidth() {
        return width;
    }
}
