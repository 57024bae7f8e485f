package javax.net.ssl;

@SuppressWarnings("serial")
public class SSLProtocolException extends SSLException {
    public SSLProtocolException(String message) {
        super(message);
    }
}
