package javax.net.ssl;

import barebean.internal.tls.Authorities;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.NoSuchAlgorithmException;

public class TrustManagerFactory {
    private final String algorithm;
    private TrustManager manager;

    private TrustManagerFactory(String algorithm) {
        this.algorithm = algorithm;
    }

    public static final String getDefaultAlgorithm() {
        return "PKIX";
    }

    public static final TrustManagerFactory getInstance(String algorithm) throws NoSuchAlgorithmException {
        for (String known : new String[] {"PKIX", "X509", "X.509", "SunX509", "SunPKIX"}) {
            if (algorithm.equalsIgnoreCase(known)) {
                return new TrustManagerFactory(algorithm);
            }
        }
        throw new NoSuchAlgorithmException(algorithm + " TrustManagerFactory not available");
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    /** Null stands for the authorities of --ca. */
    public final void init(KeyStore store) throws KeyStoreException {
        manager = store == null ? Authorities.given() : Authorities.of(store);
    }

    public final TrustManager[] getTrustManagers() {
        if (manager == null) {
            throw new IllegalStateException("TrustManagerFactoryImpl is not initialized");
        }
        return new TrustManager[] {manager};
    }
}
