package java.security.cert;

import barebean.internal.tls.CertificateReader;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Reads X.509 certificates in PEM or DER, and no PKCS #7. */
public class CertificateFactory {
    private final String type;

    private CertificateFactory(String type) {
        this.type = type;
    }

    public static final CertificateFactory getInstance(String type) throws CertificateException {
        if (!type.equalsIgnoreCase("X.509") && !type.equalsIgnoreCase("X509")) {
            throw new CertificateException(type + " not found");
        }
        return new CertificateFactory(type);
    }

    public final String getType() {
        return type;
    }

    public final Certificate generateCertificate(InputStream in) throws CertificateException {
        Certificate certificate = CertificateReader.next(in);
        if (certificate == null) {
            throw new CertificateException("Could not parse certificate: there is none in the input");
        }
        return certificate;
    }

    public final Collection<? extends Certificate> generateCertificates(InputStream in) throws CertificateException {
        List<Certificate> all = new ArrayList<>();
        for (Certificate each; (each = CertificateReader.next(in)) != null;) {
            all.add(each);
        }
        return all;
    }
}
