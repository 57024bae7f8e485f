package java.security;

@SuppressWarnings("serial")
public class KeyManagementException extends KeyException {
    public KeyManagementException() {}

    public KeyManagementException(String message) {
        super(message);
    }

    public KeyManagementException(String message, Throwable cause) {
        super(message, cause);
    }
}
