package java.io;

@SuppressWarnings("serial")
public class StreamCorruptedException extends ObjectStreamException {
    public StreamCorruptedException() {}

    public StreamCorruptedException(String message) {
        super(message);
    }
}
