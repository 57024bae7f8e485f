package java.io;

@SuppressWarnings("serial")
public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException() {}

    protected ObjectStreamException(String message) {
        super(message);
    }
}
