package java.nio;

@SuppressWarnings("serial")
public class BufferOverflowException extends RuntimeException {
    public BufferOverflowException() {}
}
