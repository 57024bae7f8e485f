package java.security;

@SuppressWarnings("serial")
public class UnrecoverableEntryException extends GeneralSecurityException {
    public UnrecoverableEntryException() {}

    public UnrecoverableEntryException(String message) {
        super(message);
    }
}
