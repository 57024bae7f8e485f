package java.security;

@SuppressWarnings("serial")
public class PrivilegedActionException extends Exception {
    public PrivilegedActionException(Exception exception) {
        super(null, exception);
    }

    public Exception getException() {
        return (Exception) getCause();
    }

    @Override
    public String toString() {
        return getCause() == null ? super.toString() : super.toString() + ": " + getCause();
    }
}
