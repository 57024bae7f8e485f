package java.lang;

@SuppressWarnings("serial")
public class ClassNotFoundException extends ReflectiveOperationException {
    public ClassNotFoundException(String message, Throwable cause) {
        super(message, cause);
    }

    public ClassNotFoundException() {
        this(null);
    }

    public ClassNotFoundException(String message) {
        super(message, null);
    }

    public Throwable getException() {
        return getCause();
    }
}
