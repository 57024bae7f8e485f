package java.net;

import barebean.internal.http.Syntax;
import barebean.vm.Vm;
import java.io.IOException;
import java.io.InputStream;
import java.security.Permission;

/** There are no proxies, authenticators or cookie handlers. */
public abstract class HttpURLConnection extends URLConnection {
    public static final int HTTP_OK = 200;
    public static final int HTTP_CREATED = 201;
    public static final int HTTP_ACCEPTED = 202;
    public static final int HTTP_NOT_AUTHORITATIVE = 203;
    public static final int HTTP_NO_CONTENT = 204;
    public static final int HTTP_RESET = 205;
    public static final int HTTP_PARTIAL = 206;
    public static final int HTTP_MULT_CHOICE = 300;
    public static final int HTTP_MOVED_PERM = 301;
    public static final int HTTP_MOVED_TEMP = 302;
    public static final int HTTP_SEE_OTHER = 303;
    public static final int HTTP_NOT_MODIFIED = 304;
    public static final int HTTP_USE_PROXY = 305;
    public static final int HTTP_BAD_REQUEST = 400;
    public static final int HTTP_UNAUTHORIZED = 401;
    public static final int HTTP_PAYMENT_REQUIRED = 402;
    public static final int HTTP_FORBIDDEN = 403;
    public static final int HTTP_NOT_FOUND = 404;
    public static final int HTTP_BAD_METHOD = 405;
    public static final int HTTP_NOT_ACCEPTABLE = 406;
    public static final int HTTP_PROXY_AUTH = 407;
    public static final int HTTP_CLIENT_TIMEOUT = 408;
    public static final int HTTP_CONFLICT = 409;
    public static final int HTTP_GONE = 410;
    public static final int HTTP_LENGTH_REQUIRED = 411;
    public static final int HTTP_PRECON_FAILED = 412;
    public static final int HTTP_ENTITY_TOO_LARGE = 413;
    public static final int HTTP_REQ_TOO_LONG = 414;
    public static final int HTTP_UNSUPPORTED_TYPE = 415;
    @Deprecated
    public static final int HTTP_SERVER_ERROR = 500;
    public static final int HTTP_INTERNAL_ERROR = 500;
    public static final int HTTP_NOT_IMPLEMENTED = 501;
    public static final int HTTP_BAD_GATEWAY = 502;
    public static final int HTTP_UNAVAILABLE = 503;
    public static final int HTTP_GATEWAY_TIMEOUT = 504;
    public static final int HTTP_VERSION = 505;

    private static boolean ignoresRedirects;

    protected String method = "GET";
    protected int chunkLength = -1;
    protected int fixedContentLength = -1;
    protected long fixedContentLengthLong = -1;
    protected int responseCode = -1;
    protected String responseMessage;
    protected boolean instanceFollowRedirects = !ignoresRedirects;

    protected HttpURLConnection(URL url) {
        super(url);
    }

    public abstract void disconnect();

    public abstract boolean usingProxy();

    public static boolean getFollowRedirects() {
        return !ignoresRedirects;
    }

    public static void setFollowRedirects(boolean follows) {
        if (Vm.manager != null) {
            Vm.manager.checkSetFactory();
        }
        ignoresRedirects = !follows;
    }

    public boolean getInstanceFollowRedirects() {
        return instanceFollowRedirects;
    }

    public void setInstanceFollowRedirects(boolean follows) {
        instanceFollowRedirects = follows;
    }

    public String getRequestMethod() {
        return method;
    }

    public void setRequestMethod(String name) throws ProtocolException {
        if (connected) {
            throw new ProtocolException("Can't reset method: already connected");
        }
        if (name == null || !Syntax.isToken(name)
                || !" GET POST HEAD OPTIONS PUT DELETE TRACE ".contains(" " + name + " ")) {
            throw new ProtocolException("Invalid HTTP method: " + name);
        }
        if (Vm.manager != null && name.equals("TRACE")) {
            Vm.manager.checkPermission(new NetPermission("allowHttpTrace"));
        }
        method = name;
    }

    public void setFixedLengthStreamingMode(int length) {
        checkFixedLength(length);
        fixedContentLength = length;
    }

    public void setFixedLengthStreamingMode(long length) {
        checkFixedLength(length);
        fixedContentLengthLong = length;
    }

    private void checkFixedLength(long length) {
        checkUnconnected();
        if (chunkLength != -1) {
            throw new IllegalStateException("Chunked encoding streaming mode set");
        }
        if (length < 0) {
            throw new IllegalArgumentException("invalid content length");
        }
    }

    /** Barebean's own connections send chunks of up to 512 bytes, whatever the length. */
    public void setChunkedStreamingMode(int length) {
        if (connected) {
            throw new IllegalStateException("Can't set streaming mode: already connected");
        }
        if (fixedContentLength != -1 || fixedContentLengthLong != -1) {
            throw new IllegalStateException("Fixed length streaming mode set");
        }
        chunkLength = length > 0 ? length : 4096;
    }

    /** A subclass gives its status line as header 0. */
    public int getResponseCode() throws IOException {
        if (responseCode != -1) {
            return responseCode;
        }
        try {
            getInputStream();
        } catch (IOException failure) {
            if (getHeaderField(0) == null) {
                throw failure;
            }
        }
        String line = getHeaderField(0);
        int start = line != null && line.startsWith("HTTP/1.") ? line.indexOf(' ') + 1 : 0;
        if (start > 0) {
            int end = line.concat(" ").indexOf(' ', start);
            responseMessage = end < line.length() ? line.substring(end + 1) : null;
            responseCode = (int) Syntax.number(line.substring(start, end), 10);
        }
        return responseCode;
    }

    public String getResponseMessage() throws IOException {
        getResponseCode();
        return responseMessage;
    }

    public InputStream getErrorStream() {
        return null;
    }

    @Override
    public Permission getPermission() throws IOException {
        int port = url.getPort() >= 0 ? url.getPort() : url.getProtocol().equals("https") ? 443 : 80;
        return new SocketPermission(url.getHost() + ":" + port, "connect");
    }
}
