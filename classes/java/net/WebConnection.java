package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** The connection of an http: URL. */
final class WebConnection extends HttpURLConnection {
    private final WebExchange exchange = new WebExchange(this);

    WebConnection(URL url) {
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
}
