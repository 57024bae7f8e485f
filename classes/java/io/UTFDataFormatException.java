package java.io;

@SuppressWarnings("serial")
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}

    public UTFDataFormatException(String message) {
        super(message);
    }
}
