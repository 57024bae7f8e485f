package java.net;

import java.io.IOException;

/** The protocols of the network. URLs of ftp: and mailto: can be made, taken apart and compared, but not opened. */
final class NetworkProtocol extends URLStreamHandler {
    /** Never written. The linker reads it as true in a program that can make no URL of the web. */
    private static boolean isLeftOut;

    private final int defaultPort;

    private NetworkProtocol(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    /** Null for any other protocol. */
    static URLStreamHandler named(String protocol) {
        return switch (protocol) {
            case "http" -> new NetworkProtocol(80);
            case "https" -> new NetworkProtocol(443);
            case "ftp" -> new NetworkProtocol(21);
            case "mailto" -> new NetworkProtocol(-1);
            default -> null;
        };
    }

    @Override
    protected int getDefaultPort() {
        return defaultPort;
    }

    /** What follows mailto: is an address, and has no other parts. */
    @Override
    protected void parseURL(URL url, String spec, int start, int limit) {
        if (!url.getProtocol().equals("mailto")) {
            super.parseURL(url, spec, start, limit);
            return;
        }
        String address = spec.substring(start, limit);
        if (address.isBlank()) {
            throw new IllegalArgumentException("No email address");
        }
        setURL(url, "mailto", "", url.port, null, null, null, null, null);
        url.setFile(address);
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        if (!url.getProtocol().startsWith("http")) {
            throw new UnknownServiceException("Barebean cannot open " + url.getProtocol()
                    + " URLs; give the URL a URLStreamHandler of your own");
        }
        if (isLeftOut) {
            throw new UnknownServiceException("this image left out HTTP; add --keep java.net.URL");
        }
        if (url.toExternalForm().indexOf('\n') >= 0) {
            throw new MalformedURLException("Illegal character in URL");
        }
        return url.getProtocol().equals("http") ? new WebConnection(url) : new SecureWebConnection(url);
    }

    /** One address may be written in several ways. */
    @Override
    Object hostKey(URL url) {
        InetAddress address = url.host == null || url.host.isEmpty() ? null : InetAddress.find(url.host);
        return address != null ? address : super.hostKey(url);
    }
}
