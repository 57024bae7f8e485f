package barebean.internal.tls;

import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLSession;

/** A verifier is asked only about a name that the certificate lacks. This one, the default, allows none. */
public final class NoExceptions implements HostnameVerifier {
    public static final HostnameVerifier INSTANCE = new NoExceptions();

    private NoExceptions() {}

    public boolean verify(String hostname, SSLSession session) {
        return false;
    }
}
