package java.util.zip;

@SuppressWarnings("serial")
public class DataFormatException extends Exception {
    public DataFormatException() {}

    public DataFormatException(String message) {
        super(message);
    }
}
