package barebean.internal.tls;

import java.io.IOException;
import java.net.Socket;
import java.security.cert.X509Certificate;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** TLS for the library's own clients. It links Bouncy Castle only with --ca, or where the program has a context. */
public final class Tls {
    private Tls() {}

    /** Throws what {@code secure(null, ...)} would for want of an authority. */
    public static void requireDefault() throws SSLException {
        DefaultFactory.find(true);
    }

    /** The same for any factory, or null. */
    public static void require(SSLSocketFactory factory) throws SSLException {
        if (factory == null) {
            requireDefault();
        } else if (factory instanceof DefaultFactory standIn) {
            standIn.actual();
        }
    }

    /**
     * Makes the handshake, under the socket's read time-out, and checks the host's name. A null factory is the default
     * one. The result is an SSLSocket that owns {@code connected}, which a failure closes.
     */
    public static Socket secure(SSLSocketFactory factory, Socket connected, String host, int port) throws IOException {
        return secure(factory, connected, host, port, null);
    }

    /** The verifier, which may be null, can allow a name that the certificate lacks. */
    public static Socket secure(SSLSocketFactory factory, Socket connected, String host, int port,
            HostnameVerifier verifier) throws IOException {
        try {
            SSLSocket socket = (SSLSocket) (factory != null ? factory : DefaultFactory.find(true))
                    .createSocket(connected, host, port, true);
            boolean checksLater = verifier != null && !(verifier instanceof NoExceptions);
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setEndpointIdentificationAlgorithm(checksLater ? "" : "HTTPS");
            socket.setSSLParameters(parameters);
            socket.startHandshake();
            if (checksLater) {
                SSLSession session = socket.getSession();
                if (!HostNames.matches(host, (X509Certificate) session.getPeerCertificates()[0])
                        && !verifier.verify(host, session)) {
                    throw new SSLPeerUnverifiedException("the server's certificate is not for " + host);
                }
            }
            return socket;
        } catch (IOException | RuntimeException | Error e) {
            connected.close();
            throw e;
        }
    }
}
