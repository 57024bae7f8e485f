package barebean.internal.tls;

import java.security.SecureRandom;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.X509KeyManager;
import javax.net.ssl.X509TrustManager;

/** Takes the place of the library's class of this name, and must have the same methods. */
public final class Engine {
    private Engine() {}

    public static SSLSocketFactory socketFactory(
            String[] protocols, X509KeyManager keys, X509TrustManager trust, SecureRandom random) {
        return new TlsFactory(protocols, keys, trust, random);
    }

    static boolean verify(CertifiedKey key, Scheme scheme, byte[] message, byte[] signature) {
        return Signatures.verify(key, scheme, message, signature);
    }
}
