package java.nio;

@SuppressWarnings("serial")
public class ReadOnlyBufferException extends UnsupportedOperationException {
    public ReadOnlyBufferException() {}
}
