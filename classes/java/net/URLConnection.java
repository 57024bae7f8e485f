package java.net;

import barebean.internal.http.HeaderDates;
import barebean.internal.nio.ContentTypes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.AllPermission;
import java.security.Permission;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** There are no content handlers, and no cache. */
public abstract class URLConnection {
    private static boolean shunsCaches;

    protected URL url;
    protected boolean connected;
    protected boolean doInput = true;
    protected boolean doOutput;
    protected boolean useCaches = !shunsCaches;
    protected boolean allowUserInteraction;
    protected long ifModifiedSince;
    private int connectTimeout;
    private int readTimeout;
    private RequestProperties properties;

    protected URLConnection(URL url) {
        this.url = url;
    }

    public abstract void connect() throws IOException;

    public URL getURL() {
        return url;
    }

    public InputStream getInputStream() throws IOException {
        throw new UnknownServiceException("protocol doesn't support input");
    }

    /** Always the input stream, whatever the content's type. */
    public Object getContent() throws IOException {
        return getInputStream();
    }

    public OutputStream getOutputStream() throws IOException {
        throw new UnknownServiceException("protocol doesn't support output");
    }

    public String getHeaderField(String name) {
        return null;
    }

    public String getHeaderField(int index) {
        return null;
    }

    public String getHeaderFieldKey(int index) {
        return null;
    }

    public Map<String, List<String>> getHeaderFields() {
        return Collections.emptyMap();
    }

    public int getHeaderFieldInt(String name, int fallback) {
        long value = getHeaderFieldLong(name, fallback);
        return value == (int) value ? (int) value : fallback;
    }

    public long getHeaderFieldDate(String name, long fallback) {
        return HeaderDates.parse(getHeaderField(name), fallback);
    }

    public long getHeaderFieldLong(String name, long fallback) {
        try {
            return Long.parseLong(getHeaderField(name));
        } catch (NumberFormatException absent) {
            return fallback;
        }
    }

    public long getContentLengthLong() {
        return getHeaderFieldLong("content-length", -1);
    }

    public int getContentLength() {
        long length = getContentLengthLong();
        return length > Integer.MAX_VALUE ? -1 : (int) length;
    }

    public String getContentType() {
        return getHeaderField("content-type");
    }

    public String getContentEncoding() {
        return getHeaderField("content-encoding");
    }

    public long getDate() {
        return getHeaderFieldDate("date", 0);
    }

    public long getExpiration() {
        return getHeaderFieldDate("expires", 0);
    }

    public long getLastModified() {
        return getHeaderFieldDate("last-modified", 0);
    }

    /** Knows the commonest extensions. */
    public static String guessContentTypeFromName(String name) {
        return ContentTypes.of(name);
    }

    public static FileNameMap getFileNameMap() {
        return ContentTypes::of;
    }

    public Permission getPermission() throws IOException {
        return new AllPermission();
    }

    public boolean getDoInput() {
        return doInput;
    }

    public void setDoInput(boolean value) {
        doInput = beforeConnecting(value);
    }

    public boolean getDoOutput() {
        return doOutput;
    }

    public void setDoOutput(boolean value) {
        doOutput = beforeConnecting(value);
    }

    public boolean getUseCaches() {
        return useCaches;
    }

    public void setUseCaches(boolean value) {
        useCaches = beforeConnecting(value);
    }

    public boolean getDefaultUseCaches() {
        return !shunsCaches;
    }

    public void setDefaultUseCaches(boolean value) {
        shunsCaches = !value;
    }

    public boolean getAllowUserInteraction() {
        return allowUserInteraction;
    }

    public void setAllowUserInteraction(boolean value) {
        allowUserInteraction = beforeConnecting(value);
    }

    public long getIfModifiedSince() {
        return ifModifiedSince;
    }

    public void setIfModifiedSince(long millis) {
        checkUnconnected();
        ifModifiedSince = millis;
    }

    public int getConnectTimeout() {
        return connectTimeout;
    }

    public void setConnectTimeout(int millis) {
        connectTimeout = timeout(millis);
    }

    public int getReadTimeout() {
        return readTimeout;
    }

    public void setReadTimeout(int millis) {
        readTimeout = timeout(millis);
    }

    private static int timeout(int millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeouts can't be negative");
        }
        return millis;
    }

    public void setRequestProperty(String key, String value) {
        checkUnconnected();
        properties().put(key, value, true);
    }

    public void addRequestProperty(String key, String value) {
        checkUnconnected();
        properties().put(key, value, false);
    }

    public String getRequestProperty(String key) {
        checkUnconnected();
        return properties().last(key);
    }

    public Map<String, List<String>> getRequestProperties() {
        checkUnconnected();
        return properties().toMap();
    }

    private RequestProperties properties() {
        return properties != null ? properties : (properties = new RequestProperties());
    }

    private boolean beforeConnecting(boolean value) {
        checkUnconnected();
        return value;
    }

    final void checkUnconnected() {
        if (connected) {
            throw new IllegalStateException("Already connected");
        }
    }

    public String toString() {
        return getClass().getName() + ":" + url;
    }
}
