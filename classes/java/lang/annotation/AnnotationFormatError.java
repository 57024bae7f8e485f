package java.lang.annotation;

@SuppressWarnings("serial")
public class AnnotationFormatError extends Error {
    public AnnotationFormatError(String message) {
        super(message);
    }

    public AnnotationFormatError(Throwable cause) {
        super(cause);
    }

    public AnnotationFormatError(String message, Throwable cause) {
        super(message, cause);
    }
}
