package javax.net.ssl;

import java.security.Principal;
import java.security.cert.Certificate;

/** Describes one connection, since sessions are not resumed. */
public interface SSLSession {
    byte[] getId();
    long getCreationTime();
    long getLastAccessedTime();
    void invalidate();
    boolean isValid();
    Certificate[] getPeerCertificates() throws SSLPeerUnverifiedException;
    Certificate[] getLocalCertificates();
    Principal getPeerPrincipal() throws SSLPeerUnverifiedException;
    Principal getLocalPrincipal();
    String getCipherSuite();
    String getProtocol();
    String getPeerHost();
    int getPeerPort();
    int getPacketBufferSize();
    int getApplicationBufferSize();
}
