package java.nio;

@SuppressWarnings("serial")
public class InvalidMarkException extends IllegalStateException {
    public InvalidMarkException() {}
}
