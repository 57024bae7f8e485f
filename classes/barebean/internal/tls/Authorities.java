package barebean.internal.tls;

import barebean.WallClock;
import barebean.internal.ArchiveInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.List;
import javax.net.ssl.X509TrustManager;

/** The trust manager: a set of authorities, to one of which a chain must lead. */
public final class Authorities implements X509TrustManager {
    /** The certificates of --ca in DER, one after another. cli/tls.c has the name too. */
    private static final String RESOURCE = "META-INF/barebean/authorities";

    /** Null for those of --ca, which stay in flash however many they are. */
    private final List<ParsedCertificate> stored;

    private Authorities(List<ParsedCertificate> stored) {
        this.stored = stored;
    }

    public static Authorities given() {
        return new Authorities(null);
    }

    public static Authorities of(KeyStore store) throws KeyStoreException {
        List<ParsedCertificate> stored = new ArrayList<>();
        for (Enumeration<String> aliases = store.aliases(); aliases.hasMoreElements();) {
            if (store.getCertificate(aliases.nextElement()) instanceof X509Certificate certificate) {
                try {
                    stored.add(ParsedCertificate.of(certificate));
                } catch (CertificateException e) {
                    throw new KeyStoreException(e);
                }
            }
        }
        return new Authorities(stored);
    }

    /** Why no chain can be judged now, or null. */
    String obstacle() {
        if (stored != null ? stored.isEmpty() : ArchiveInputStream.open(RESOURCE, 0) == null) {
            return DefaultFactory.NO_AUTHORITY;
        }
        return WallClock.isSet() ? null : "TLS cannot check a certificate's dates, since the wall clock is not set; "
                + "call Sntp.setClock or WallClock.set first";
    }

    /** Those that are in the chain or are named as an issuer there; or all, for a null chain. */
    private List<ParsedCertificate> select(ParsedCertificate[] chain) {
        if (stored != null) {
            return stored;
        }
        List<ParsedCertificate> selected = new ArrayList<>();
        InputStream in = ArchiveInputStream.open(RESOURCE, 0);
        try {
            for (byte[] encoded; in != null && (encoded = CertificateReader.nextDer(in)) != null;) {
                try {
                    if (chain == null || matters(encoded, chain)) {
                        selected.add(new ParsedCertificate(encoded));
                    }
                } catch (CertificateParsingException e) {
                    // One that libcrypto took and this reader does not is trusted by nobody, and the others still are.
                    continue;
                }
            }
        } catch (IOException | CertificateParsingException e) {
            throw new IllegalStateException("the authorities of --ca are damaged", e);
        }
        return selected;
    }

    /** Goes straight to the subject, since a bundle may have hundreds that do not matter. */
    private static boolean matters(byte[] encoded, ParsedCertificate[] chain) throws CertificateParsingException {
        Der parts = Der.of(encoded, Der.SEQUENCE).next();
        parts.optional(Der.TAGGED_GROUP);
        for (int i = 0; i < 4; i++) {
            parts.next();
        }
        Der subject = parts.next(Der.SEQUENCE);
        for (ParsedCertificate each : chain) {
            if (each.hasIssuer(subject) || Arrays.equals(each.encoded, encoded)) {
                return true;
            }
        }
        return false;
    }

    private void check(X509Certificate[] given, String authType, String purpose) throws CertificateException {
        if (given == null || given.length == 0 || authType == null || authType.isEmpty()) {
            throw new IllegalArgumentException("null or zero-length certificate chain or authentication type");
        }
        String obstacle = obstacle();
        if (obstacle != null) {
            throw new CertificateException(obstacle);
        }
        ParsedCertificate[] chain = new ParsedCertificate[given.length];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = ParsedCertificate.of(given[i]);
        }
        new PathFinder(chain, select(chain), purpose).check();
    }

    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        check(chain, authType, PathFinder.SERVER);
    }

    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        check(chain, authType, PathFinder.CLIENT);
    }

    public X509Certificate[] getAcceptedIssuers() {
        return select(null).toArray(new X509Certificate[0]);
    }
}
