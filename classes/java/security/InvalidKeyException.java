package java.security;

@SuppressWarnings("serial")
public class InvalidKeyException extends KeyException {
    public InvalidKeyException() {}

    public InvalidKeyException(String message) {
        super(message);
    }

    public InvalidKeyException(String message, Throwable cause) {
        super(message, cause);
    }
}
