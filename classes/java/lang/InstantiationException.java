package java.lang;

@SuppressWarnings("serial")
public class InstantiationException extends ReflectiveOperationException {
    public InstantiationException() {}

    public InstantiationException(String message) {
        super(message);
    }
}
