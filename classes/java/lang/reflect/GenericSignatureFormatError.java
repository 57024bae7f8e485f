package java.lang.reflect;

@SuppressWarnings("serial")
public class GenericSignatureFormatError extends ClassFormatError {
    public GenericSignatureFormatError() {}

    public GenericSignatureFormatError(String message) {
        super(message);
    }
}
