package java.lang.reflect;

@SuppressWarnings("serial")
public class InvocationTargetException extends ReflectiveOperationException {
    protected InvocationTargetException() {
        this(null, null);
    }

    public InvocationTargetException(Throwable target) {
        this(target, null);
    }

    public InvocationTargetException(Throwable target, String message) {
        super(message, target);
    }

    public Throwable getTargetException() {
        return super.getCause();
    }
}
