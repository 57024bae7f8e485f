package java.net;

@SuppressWarnings("serial")
public class ConnectException extends SocketException {
    public ConnectException() {}

    public ConnectException(String message) {
        super(message);
    }
}
