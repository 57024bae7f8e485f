package java.security;

@SuppressWarnings("serial")
public class InvalidParameterException extends IllegalArgumentException {
    public InvalidParameterException() {}

    public InvalidParameterException(String message) {
        super(message);
    }
}
