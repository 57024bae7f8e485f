package javax.net.ssl;

import java.io.IOException;
import java.net.Socket;

/** A client's socket. It checks the server's name, unless its endpoint identification algorithm is set to "". */
public abstract class SSLSocket extends Socket {
    protected SSLSocket() {}

    public abstract String[] getSupportedCipherSuites();

    public abstract String[] getEnabledCipherSuites();

    public abstract void setEnabledCipherSuites(String[] suites);

    public abstract String[] getSupportedProtocols();

    public abstract String[] getEnabledProtocols();

    public abstract void setEnabledProtocols(String[] protocols);

    public abstract SSLSession getSession();

    public abstract void addHandshakeCompletedListener(HandshakeCompletedListener listener);

    public abstract void removeHandshakeCompletedListener(HandshakeCompletedListener listener);

    public abstract void startHandshake() throws IOException;

    public abstract void setUseClientMode(boolean mode);

    public abstract boolean getUseClientMode();

    public abstract void setNeedClientAuth(boolean need);

    public abstract boolean getNeedClientAuth();

    public abstract void setWantClientAuth(boolean want);

    public abstract boolean getWantClientAuth();

    public abstract void setEnableSessionCreation(boolean enable);

    public abstract boolean getEnableSessionCreation();

    public SSLParameters getSSLParameters() {
        return new SSLParameters(getEnabledCipherSuites(), getEnabledProtocols());
    }

    public void setSSLParameters(SSLParameters parameters) {
        if (parameters.getCipherSuites() != null) {
            setEnabledCipherSuites(parameters.getCipherSuites());
        }
        if (parameters.getProtocols() != null) {
            setEnabledProtocols(parameters.getProtocols());
        }
    }

    public String getApplicationProtocol() {
        throw new UnsupportedOperationException();
    }
}
