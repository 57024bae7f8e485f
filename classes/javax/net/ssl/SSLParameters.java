package javax.net.ssl;

import java.util.List;

public class SSLParameters {
    private String[] cipherSuites;
    private String[] protocols;
    private String[] applicationProtocols = {};
    private String identification;
    private List<SNIServerName> serverNames;
    private int maximumPacketSize;
    private boolean needClientAuth;
    private boolean wantClientAuth;

    public SSLParameters() {}

    public SSLParameters(String[] cipherSuites) {
        this(cipherSuites, null);
    }

    public SSLParameters(String[] cipherSuites, String[] protocols) {
        this.cipherSuites = copy(cipherSuites);
        this.protocols = copy(protocols);
    }

    private static String[] copy(String[] names) {
        return names == null ? null : names.clone();
    }

    public String[] getCipherSuites() {
        return copy(cipherSuites);
    }

    public void setCipherSuites(String[] cipherSuites) {
        this.cipherSuites = copy(cipherSuites);
    }

    public String[] getProtocols() {
        return copy(protocols);
    }

    public void setProtocols(String[] protocols) {
        this.protocols = copy(protocols);
    }

    public String[] getApplicationProtocols() {
        return applicationProtocols.clone();
    }

    public void setApplicationProtocols(String[] protocols) {
        if (protocols == null) {
            throw new IllegalArgumentException("protocols was null");
        }
        String[] names = protocols.clone();
        for (String name : names) {
            if (name == null || name.isEmpty()) {
                throw new IllegalArgumentException("An element of protocols was null/empty");
            }
        }
        applicationProtocols = names;
    }

    public String getEndpointIdentificationAlgorithm() {
        return identification;
    }

    public void setEndpointIdentificationAlgorithm(String algorithm) {
        identification = algorithm;
    }

    public final List<SNIServerName> getServerNames() {
        return serverNames;
    }

    public final void setServerNames(List<SNIServerName> names) {
        List<SNIServerName> copy = names == null ? null : List.copyOf(names);
        for (int i = 0; copy != null && i < copy.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (copy.get(i).getType() == copy.get(j).getType()) {
                    throw new IllegalArgumentException("Duplicated server name of type " + copy.get(i).getType());
                }
            }
        }
        serverNames = copy;
    }

    public int getMaximumPacketSize() {
        return maximumPacketSize;
    }

    public void setMaximumPacketSize(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("The maximum packet size cannot be negative");
        }
        maximumPacketSize = size;
    }

    public boolean getNeedClientAuth() {
        return needClientAuth;
    }

    public void setNeedClientAuth(boolean need) {
        needClientAuth = need;
        wantClientAuth = false;
    }

    public boolean getWantClientAuth() {
        return wantClientAuth;
    }

    public void setWantClientAuth(boolean want) {
        wantClientAuth = want;
        needClientAuth = false;
    }
}
