package java.security;

@SuppressWarnings("serial")
public class GeneralSecurityException extends Exception {
    public GeneralSecurityException() {}

    public GeneralSecurityException(String message) {
        super(message);
    }

    public GeneralSecurityException(String message, Throwable cause) {
        super(message, cause);
    }

    public GeneralSecurityException(Throwable cause) {
        super(cause);
    }
}
