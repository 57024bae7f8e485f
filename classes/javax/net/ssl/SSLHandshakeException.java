package javax.net.ssl;

@SuppressWarnings("serial")
public class SSLHandshakeException extends SSLException {
    public SSLHandshakeException(String message) {
        super(message);
    }
}
