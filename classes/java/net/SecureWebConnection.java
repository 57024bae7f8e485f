package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.cert.Certificate;
import java.util.List;
import java.util.Map;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;

/** The connection of an https: URL. It cannot inherit from {@link WebConnection}, so it says the same again. */
final class SecureWebConnection extends HttpsURLConnection {
    private final WebExchange exchange = new WebExchange(this);

    SecureWebConnection(URL url) {
        super(url);
    }

    @Override
    public void connect() throws IOException {
        exchange.connect();
    }

    @Override
    public void disconnect() {
        exchange.disconnect();
    }

    @Override
    public boolean usingProxy() {
        return false;
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        return exchange.output();
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return exchange.input();
    }

    @Override
    public InputStream getErrorStream() {
        return exchange.errorInput();
    }

    @Override
    public int getResponseCode() throws IOException {
        return exchange.status();
    }

    @Override
    public String getHeaderField(String name) {
        return exchange.header(name);
    }

    @Override
    public String getHeaderField(int index) {
        return exchange.header(index);
    }

    @Override
    public String getHeaderFieldKey(int index) {
        return exchange.headerName(index);
    }

    @Override
    public Map<String, List<String>> getHeaderFields() {
        return exchange.headers();
    }

    @Override
    public void setRequestProperty(String key, String value) {
        exchange.request.put(key, value, true);
    }

    @Override
    public void addRequestProperty(String key, String value) {
        exchange.request.put(key, value, false);
    }

    @Override
    public String getRequestProperty(String key) {
        return exchange.request.shown().last(key);
    }

    @Override
    public Map<String, List<String>> getRequestProperties() {
        return exchange.request.toMap();
    }

    @Override
    public void setIfModifiedSince(long millis) {
        super.setIfModifiedSince(millis);
        exchange.request.setIfModifiedSince(millis);
    }

    @Override
    public String getCipherSuite() {
        return session().getCipherSuite();
    }

    @Override
    public Certificate[] getLocalCertificates() {
        return session().getLocalCertificates();
    }

    @Override
    public Certificate[] getServerCertificates() throws SSLPeerUnverifiedException {
        return session().getPeerCertificates();
    }

    private SSLSession session() {
        if (exchange.socket() instanceof SSLSocket secured) {
            return secured.getSession();
        }
        throw new IllegalStateException("connection not yet open");
    }
}
