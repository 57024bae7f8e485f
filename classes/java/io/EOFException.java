package java.io;

@SuppressWarnings("serial")
public class EOFException extends IOException {
    public EOFException() {}

    public EOFException(String message) {
        super(message);
    }
}
