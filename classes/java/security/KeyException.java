package java.security;

@SuppressWarnings("serial")
public class KeyException extends GeneralSecurityException {
    public KeyException() {}

    public KeyException(String message) {
        super(message);
    }

    public KeyException(String message, Throwable cause) {
        super(message, cause);
    }
}
