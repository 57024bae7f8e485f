package barebean.internal.tls;

import java.io.IOException;
import java.net.Socket;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocketFactory;

/** Stands for a factory that the image may lack, so that naming the default one does not link Bouncy Castle. */
public final class DefaultFactory extends LayeringFactory {
    public static final String NO_ENGINE = "this image has no TLS; install the package libbctls-java and build it "
            + "again, with --keep 'javax.net.**' if only a plug-in uses it";
    static final String NO_AUTHORITY = "TLS has no authority to trust; give its certificate with --ca FILE, or use "
            + "an SSLContext with a trust manager";

    /** Trusts the authorities of --ca. */
    public static final SSLSocketFactory GIVEN = new DefaultFactory();
    /** Is that of the default SSLContext. */
    public static final SSLSocketFactory CURRENT = new DefaultFactory();

    private static SSLSocketFactory chosen;

    private DefaultFactory() {}

    public static void choose(SSLSocketFactory factory) {
        chosen = factory == GIVEN ? null : factory;
    }

    static SSLSocketFactory find(boolean isCurrent) throws SSLException {
        if (isCurrent && chosen != null) {
            return chosen;
        }
        try {
            return GivenAuthorities.socketFactory();
        } catch (InternalError e) {
            throw new SSLException(NO_AUTHORITY);
        }
    }

    SSLSocketFactory actual() throws SSLException {
        return find(this == CURRENT);
    }

    public Socket createSocket() throws IOException {
        return actual().createSocket();
    }

    public Socket createSocket(Socket connected, String host, int port, boolean autoClose) throws IOException {
        return actual().createSocket(connected, host, port, autoClose);
    }
}
