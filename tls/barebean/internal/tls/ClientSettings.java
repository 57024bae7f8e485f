package barebean.internal.tls;

import java.net.Socket;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLParameters;

/** The part of an SSLSocket that holds what its handshake will offer and require. */
abstract class ClientSettings extends LayeredSocket {
    String[] protocols;
    String[] suites = Suites.names();
    String[] applicationProtocols = {};
    /** The name that the program connected to. */
    String host;
    /** Null for the host's own name. */
    private List<SNIServerName> serverNames;
    private String identification = "HTTPS";
    int maximumPacketSize;
    private boolean needsClientAuth;
    private boolean wantsClientAuth;
    private boolean createsSessions = true;

    ClientSettings(Socket plain, String[] protocols, String host) {
        super(plain);
        this.protocols = protocols;
        this.host = host;
    }

    boolean checksHost() {
        return !identification.isEmpty();
    }

    /** The name to ask the server for, or null. An address is never sent. */
    String serverName() {
        if (serverNames != null) {
            for (int i = 0; i < serverNames.size(); i++) {
                if (serverNames.get(i) instanceof SNIHostName name) {
                    return name.getAsciiName();
                }
            }
            return null;
        }
        String name = HostNames.withoutRoot(host != null ? host : "");
        return HostNames.isDomain(name) && !HostNames.isNumeric(name) ? name : null;
    }

    @Override
    public SSLParameters getSSLParameters() {
        SSLParameters parameters = new SSLParameters(suites, protocols);
        parameters.setApplicationProtocols(applicationProtocols);
        parameters.setEndpointIdentificationAlgorithm(identification);
        parameters.setMaximumPacketSize(maximumPacketSize);
        if (serverNames != null) {
            parameters.setServerNames(serverNames);
        }
        return parameters;
    }

    /** What is null there stays as it is. */
    @Override
    public void setSSLParameters(SSLParameters parameters) {
        super.setSSLParameters(parameters);
        applicationProtocols = parameters.getApplicationProtocols();
        maximumPacketSize = parameters.getMaximumPacketSize();
        if (parameters.getEndpointIdentificationAlgorithm() != null) {
            identification = parameters.getEndpointIdentificationAlgorithm();
        }
        if (parameters.getServerNames() != null) {
            serverNames = parameters.getServerNames();
        }
    }

    @Override
    public String[] getSupportedCipherSuites() {
        return Suites.names();
    }

    @Override
    public String[] getEnabledCipherSuites() {
        return suites.clone();
    }

    @Override
    public void setEnabledCipherSuites(String[] names) {
        if (names == null) {
            throw new IllegalArgumentException("CipherSuites cannot be null");
        }
        String[] copy = names.clone();
        for (String name : copy) {
            Suites.code(name);
        }
        suites = copy;
    }

    @Override
    public String[] getSupportedProtocols() {
        return Suites.protocols();
    }

    @Override
    public String[] getEnabledProtocols() {
        return protocols.clone();
    }

    /** The old protocols may be named, as on OpenJDK, and are never used. */
    @Override
    public void setEnabledProtocols(String[] names) {
        if (names == null) {
            throw new IllegalArgumentException("Protocols cannot be null");
        }
        String[] copy = names.clone();
        for (String name : copy) {
            if (!" TLSv1.3 TLSv1.2 TLSv1.1 TLSv1 SSLv3 SSLv2Hello ".contains(" " + name + " ")) {
                throw new IllegalArgumentException("Unsupported protocol: " + name);
            }
        }
        protocols = copy;
    }

    @Override
    public void setUseClientMode(boolean isClient) {
        if (!isClient) {
            throw new IllegalArgumentException("only TLS clients are supported");
        }
    }

    @Override
    public boolean getUseClientMode() {
        return true;
    }

    @Override
    public void setNeedClientAuth(boolean needs) {
        needsClientAuth = needs;
        wantsClientAuth = false;
    }

    @Override
    public boolean getNeedClientAuth() {
        return needsClientAuth;
    }

    @Override
    public void setWantClientAuth(boolean wants) {
        wantsClientAuth = wants;
        needsClientAuth = false;
    }

    @Override
    public boolean getWantClientAuth() {
        return wantsClientAuth;
    }

    @Override
    public void setEnableSessionCreation(boolean creates) {
        createsSessions = creates;
    }

    @Override
    public boolean getEnableSessionCreation() {
        return createsSessions;
    }
}
