package barebean.internal.tls;

import java.security.SecureRandom;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.X509KeyManager;
import javax.net.ssl.X509TrustManager;

/**
 * All that the library asks of Bouncy Castle. This class only holds the place of the one in tls/, which the command
 * puts before it. No firmware has either. Where an image lacks TLS, a call throws InternalError, as any class
 * that was left out does.
 */
public final class Engine {
    private Engine() {}

    /** Any but the protocols may be null, for the default. */
    public static SSLSocketFactory socketFactory(
            String[] protocols, X509KeyManager keys, X509TrustManager trust, SecureRandom random) {
        throw new InternalError();
    }

    /** The scheme must suit the key. */
    static boolean verify(CertifiedKey key, Scheme scheme, byte[] message, byte[] signature) {
        throw new InternalError();
    }
}
