package java.util;

@SuppressWarnings("serial")
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
