package javax.net.ssl;

import barebean.internal.tls.DefaultFactory;
import java.io.IOException;
import java.net.Socket;
import javax.net.SocketFactory;

public abstract class SSLSocketFactory extends SocketFactory {
    public SSLSocketFactory() {}

    /** Trusts the authorities of --ca, unless {@link SSLContext#setDefault} has named another context. */
    public static SocketFactory getDefault() {
        return DefaultFactory.CURRENT;
    }

    public abstract String[] getDefaultCipherSuites();

    public abstract String[] getSupportedCipherSuites();

    public abstract Socket createSocket(Socket connected, String host, int port, boolean autoClose) throws IOException;
}
