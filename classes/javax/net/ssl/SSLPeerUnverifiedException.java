package javax.net.ssl;

@SuppressWarnings("serial")
public class SSLPeerUnverifiedException extends SSLException {
    public SSLPeerUnverifiedException(String message) {
        super(message);
    }
}
