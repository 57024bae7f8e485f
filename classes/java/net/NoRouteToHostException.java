package java.net;

@SuppressWarnings("serial")
public class NoRouteToHostException extends SocketException {
    public NoRouteToHostException() {}

    public NoRouteToHostException(String message) {
        super(message);
    }
}
