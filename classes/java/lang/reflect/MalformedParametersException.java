package java.lang.reflect;

@SuppressWarnings("serial")
public class MalformedParametersException extends RuntimeException {
    public MalformedParametersException() {}

    public MalformedParametersException(String message) {
        super(message);
    }
}
