package java.security.cert;

@SuppressWarnings("serial")
public class CertificateEncodingException extends CertificateException {
    public CertificateEncodingException() {}

    public CertificateEncodingException(String message) {
        super(message);
    }

    public CertificateEncodingException(String message, Throwable cause) {
        super(message, cause);
    }

    public CertificateEncodingException(Throwable cause) {
        super(cause);
    }
}
