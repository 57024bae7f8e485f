package java.lang.reflect;

@SuppressWarnings("serial")
public class InaccessibleObjectException extends RuntimeException {
    public InaccessibleObjectException() {}

    public InaccessibleObjectException(String message) {
        super(message);
    }
}
