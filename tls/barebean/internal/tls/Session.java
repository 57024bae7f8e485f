package barebean.internal.tls;

import java.security.Principal;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;

/** What a handshake agreed on. Until {@link Client} fills it in, it is the session of one that failed. */
final class Session implements SSLSession {
    private static final int LARGEST_RECORD = 16_384;
    /** A header, and the most that encryption adds. */
    private static final int OVERHEAD = 5 + 256;

    private final String host;
    private final int port;
    private final long creationTime = System.currentTimeMillis();
    String protocol = "NONE";
    String suite = "SSL_NULL_WITH_NULL_NULL";
    String applicationProtocol = "";
    byte[] identifier = {};
    X509Certificate[] peerChain;
    X509Certificate[] localChain;
    boolean isValid;

    Session(String host, int port) {
        this.host = host;
        this.port = port;
    }

    @Override
    public byte[] getId() {
        return identifier.clone();
    }

    @Override
    public long getCreationTime() {
        return creationTime;
    }

    @Override
    public long getLastAccessedTime() {
        return creationTime;
    }

    @Override
    public void invalidate() {
        isValid = false;
    }

    @Override
    public boolean isValid() {
        return isValid;
    }

    @Override
    public Certificate[] getPeerCertificates() throws SSLPeerUnverifiedException {
        if (peerChain == null) {
            throw new SSLPeerUnverifiedException("peer not authenticated");
        }
        return peerChain.clone();
    }

    @Override
    public Certificate[] getLocalCertificates() {
        return localChain == null ? null : localChain.clone();
    }

    @Override
    public Principal getPeerPrincipal() throws SSLPeerUnverifiedException {
        return ((X509Certificate) getPeerCertificates()[0]).getSubjectX500Principal();
    }

    @Override
    public Principal getLocalPrincipal() {
        return localChain == null ? null : localChain[0].getSubjectX500Principal();
    }

    @Override
    public String getCipherSuite() {
        return suite;
    }

    @Override
    public String getProtocol() {
        return protocol;
    }

    @Override
    public String getPeerHost() {
        return host;
    }

    @Override
    public int getPeerPort() {
        return port;
    }

    @Override
    public int getPacketBufferSize() {
        return LARGEST_RECORD + OVERHEAD;
    }

    @Override
    public int getApplicationBufferSize() {
        return LARGEST_RECORD;
    }
}
