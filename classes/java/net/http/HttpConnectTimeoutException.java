package java.net.http;

public class HttpConnectTimeoutException extends HttpTimeoutException {
    private static final long serialVersionUID = 1L;

    public HttpConnectTimeoutException(String message) {
        super(message);
    }
}
