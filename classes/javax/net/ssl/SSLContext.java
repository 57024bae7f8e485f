package javax.net.ssl;

import barebean.internal.Guard;
import barebean.internal.tls.DefaultFactory;
import barebean.internal.tls.Engine;
import barebean.internal.tls.Suites;
import java.security.KeyManagementException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Objects;

/** Makes clients' sockets. There are no providers, servers or engines. */
public class SSLContext {
    private static final String DEFAULT = "Default";
    private static SSLContext current;

    private final String protocol;
    private SSLSocketFactory factory;

    private SSLContext(String protocol, SSLSocketFactory factory) {
        this.protocol = protocol;
        this.factory = factory;
    }

    public static synchronized SSLContext getDefault() throws NoSuchAlgorithmException {
        if (current == null) {
            current = getInstance(DEFAULT);
        }
        return current;
    }

    public static synchronized void setDefault(SSLContext context) {
        Objects.requireNonNull(context);
        Guard.checkRuntime("setFactory");
        DefaultFactory.choose(context.getSocketFactory());
        current = context;
    }

    public static SSLContext getInstance(String protocol) throws NoSuchAlgorithmException {
        for (String known : new String[] {"TLS", "SSL", Suites.TLS_1_2, Suites.TLS_1_3, DEFAULT}) {
            if (protocol.equalsIgnoreCase(known)) {
                return new SSLContext(protocol, known == DEFAULT ? DefaultFactory.GIVEN : null);
            }
        }
        throw new NoSuchAlgorithmException(protocol + " SSLContext not available");
    }

    public final String getProtocol() {
        return protocol;
    }

    /** For the default context, this needs the permission that {@link #setDefault} does. */
    public final void init(KeyManager[] keyManagers, TrustManager[] trustManagers, SecureRandom random)
            throws KeyManagementException {
        if (protocol.equalsIgnoreCase(DEFAULT)) {
            throw new KeyManagementException("Default SSLContext is initialized automatically");
        }
        if (this == current) {
            Guard.checkRuntime("setFactory");
        }
        X509KeyManager keys = null;
        for (int i = 0; keyManagers != null && i < keyManagers.length && keys == null; i++) {
            keys = keyManagers[i] instanceof X509KeyManager found ? found : null;
        }
        X509TrustManager trust = null;
        for (int i = 0; trustManagers != null && i < trustManagers.length && trust == null; i++) {
            trust = trustManagers[i] instanceof X509TrustManager found ? found : null;
        }
        if (trustManagers != null && trust == null) {
            throw new KeyManagementException("none of the trust managers is an X509TrustManager");
        }
        try {
            factory = Engine.socketFactory(protocols(), keys, trust, random);
        } catch (InternalError e) {
            throw new KeyManagementException(DefaultFactory.NO_ENGINE);
        }
        if (this == current) {
            setDefault(this);
        }
    }

    private String[] protocols() {
        return protocol.equalsIgnoreCase(Suites.TLS_1_2) ? new String[] {Suites.TLS_1_2} : Suites.protocols();
    }

    public final SSLSocketFactory getSocketFactory() {
        if (factory == null) {
            throw new IllegalStateException("SSLContext is not initialized");
        }
        return factory;
    }

    public final SSLParameters getDefaultSSLParameters() {
        return new SSLParameters(getSocketFactory().getDefaultCipherSuites(), protocols());
    }

    public final SSLParameters getSupportedSSLParameters() {
        return new SSLParameters(getSocketFactory().getSupportedCipherSuites(), Suites.protocols());
    }
}
