package javax.net.ssl;

import java.security.cert.Certificate;
import java.util.EventObject;

@SuppressWarnings("serial")
public class HandshakeCompletedEvent extends EventObject {
    private final SSLSession session;

    public HandshakeCompletedEvent(SSLSocket socket, SSLSession session) {
        super(socket);
        this.session = session;
    }

    public SSLSession getSession() {
        return session;
    }

    public SSLSocket getSocket() {
        return (SSLSocket) getSource();
    }

    public String getCipherSuite() {
        return session.getCipherSuite();
    }

    public Certificate[] getPeerCertificates() throws SSLPeerUnverifiedException {
        return session.getPeerCertificates();
    }
}
