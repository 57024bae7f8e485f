package java.net;

@SuppressWarnings("serial")
public class PortUnreachableException extends SocketException {
    public PortUnreachableException() {}

    public PortUnreachableException(String message) {
        super(message);
    }
}
