package java.io;

@SuppressWarnings("serial")
public class NotSerializableException extends ObjectStreamException {
    public NotSerializableException() {}

    public NotSerializableException(String message) {
        super(message);
    }
}
