package java.security;

@SuppressWarnings("serial")
public class UnrecoverableKeyException extends UnrecoverableEntryException {
    public UnrecoverableKeyException() {}

    public UnrecoverableKeyException(String message) {
        super(message);
    }
}
