package java.net;

@SuppressWarnings("serial")
public class BindException extends SocketException {
    public BindException() {}

    public BindException(String message) {
        super(message);
    }
}
