package java.security.cert;

@SuppressWarnings("serial")
public class CertificateExpiredException extends CertificateException {
    public CertificateExpiredException() {}

    public CertificateExpiredException(String message) {
        super(message);
    }
}
