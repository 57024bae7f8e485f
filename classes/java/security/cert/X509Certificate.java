package java.security.cert;

import java.math.BigInteger;
import java.security.Principal;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;

@SuppressWarnings("serial")
public abstract class X509Certificate extends Certificate implements X509Extension {
    protected X509Certificate() {
        super("X.509");
    }

    public abstract void checkValidity() throws CertificateExpiredException, CertificateNotYetValidException;

    public abstract void checkValidity(Date date) throws CertificateExpiredException, CertificateNotYetValidException;

    public abstract int getVersion();

    public abstract BigInteger getSerialNumber();

    public abstract Principal getIssuerDN();

    public abstract Principal getSubjectDN();

    public abstract X500Principal getIssuerX500Principal();

    public abstract X500Principal getSubjectX500Principal();

    public abstract Date getNotBefore();

    public abstract Date getNotAfter();

    public abstract byte[] getTBSCertificate() throws CertificateEncodingException;

    public abstract byte[] getSignature();

    public abstract String getSigAlgName();

    public abstract String getSigAlgOID();

    public abstract boolean[] getKeyUsage();

    public abstract List<String> getExtendedKeyUsage() throws CertificateParsingException;

    public abstract int getBasicConstraints();

    public abstract Collection<List<?>> getSubjectAlternativeNames() throws CertificateParsingException;
}
