package javax.net.ssl;

import barebean.internal.Guard;
import barebean.internal.tls.DefaultFactory;
import barebean.internal.tls.NoExceptions;
import java.net.HttpURLConnection;
import java.net.URL;
import java.security.Principal;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;

public abstract class HttpsURLConnection extends HttpURLConnection {
    private static HostnameVerifier defaultVerifier;
    private static SSLSocketFactory defaultFactory;

    protected HostnameVerifier hostnameVerifier = getDefaultHostnameVerifier();
    private SSLSocketFactory factory = getDefaultSSLSocketFactory();

    protected HttpsURLConnection(URL url) {
        super(url);
    }

    public abstract String getCipherSuite();

    public abstract Certificate[] getLocalCertificates();

    public abstract Certificate[] getServerCertificates() throws SSLPeerUnverifiedException;

    public Principal getPeerPrincipal() throws SSLPeerUnverifiedException {
        return ((X509Certificate) getServerCertificates()[0]).getSubjectX500Principal();
    }

    public Principal getLocalPrincipal() {
        Certificate[] chain = getLocalCertificates();
        return chain == null ? null : ((X509Certificate) chain[0]).getSubjectX500Principal();
    }

    public static HostnameVerifier getDefaultHostnameVerifier() {
        return defaultVerifier != null ? defaultVerifier : NoExceptions.INSTANCE;
    }

    public static void setDefaultHostnameVerifier(HostnameVerifier verifier) {
        require(verifier, "no default HostnameVerifier specified");
        Guard.checkRuntime("setFactory");
        defaultVerifier = verifier;
    }

    public HostnameVerifier getHostnameVerifier() {
        return hostnameVerifier;
    }

    public void setHostnameVerifier(HostnameVerifier verifier) {
        require(verifier, "no HostnameVerifier specified");
        hostnameVerifier = verifier;
    }

    public static SSLSocketFactory getDefaultSSLSocketFactory() {
        return defaultFactory != null ? defaultFactory : DefaultFactory.CURRENT;
    }

    public static void setDefaultSSLSocketFactory(SSLSocketFactory factory) {
        require(factory, "no default SSLSocketFactory specified");
        Guard.checkRuntime("setFactory");
        defaultFactory = factory;
    }

    public SSLSocketFactory getSSLSocketFactory() {
        return factory;
    }

    public void setSSLSocketFactory(SSLSocketFactory factory) {
        require(factory, "no SSLSocketFactory specified");
        Guard.checkRuntime("setFactory");
        this.factory = factory;
    }

    private static void require(Object given, String message) {
        if (given == null) {
            throw new IllegalArgumentException(message);
        }
    }
}
