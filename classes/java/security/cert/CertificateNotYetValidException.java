package java.security.cert;

@SuppressWarnings("serial")
public class CertificateNotYetValidException extends CertificateException {
    public CertificateNotYetValidException() {}

    public CertificateNotYetValidException(String message) {
        super(message);
    }
}
