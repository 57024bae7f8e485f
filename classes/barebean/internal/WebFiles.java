package barebean.internal;

import barebean.vm.Vm;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketPermission;
import java.net.URL;
import java.net.URLConnection;
import java.security.Permission;

/** How loaders and jar: URLs read from a web server. An image with no HttpURLConnection holds next to none of it. */
public final class WebFiles {
    /** A loader has no way to be given a time-out, and must not hang for ever on a silent server. */
    private static final int PATIENCE_MILLIS = 30_000;

    private WebFiles() {}

    /** Takes a connection of any protocol. Only a web server is spared sending the contents if they are not wanted. */
    public static InputStream open(URLConnection connection, boolean wantsContents) throws IOException {
        if (connection instanceof HttpURLConnection web) {
            prepare(web, wantsContents ? "GET" : "HEAD");
        }
        return connection.getInputStream();
    }

    /** A redirect that was not followed has a page for people, which must not pass for the file. */
    private static void prepare(HttpURLConnection web, String method) throws IOException {
        web.setRequestMethod(method);
        web.setConnectTimeout(PATIENCE_MILLIS);
        web.setReadTimeout(PATIENCE_MILLIS);
        int status = web.getResponseCode();
        if (status / 100 != 2) {
            web.disconnect();
            throw status == HttpURLConnection.HTTP_NOT_FOUND || status == HttpURLConnection.HTTP_GONE
                    ? new FileNotFoundException(web.getURL().toString())
                    : new IOException("Server returned HTTP response code: " + status + " for URL: " + web.getURL());
        }
    }

    /** Asks whether the caller could fetch this itself, though it has been fetched already. */
    public static void checkAccess(URL location) throws IOException {
        if (Vm.manager != null && location.getProtocol().startsWith("http")
                && location.openConnection() instanceof HttpURLConnection web) {
            Vm.manager.checkPermission(web.getPermission());
        }
    }

    /** What Java grants to code from this connection's place, if that is a web server; or null. */
    public static Permission rightsOfCode(URLConnection connection) {
        return connection instanceof HttpURLConnection web ? rightsOnHost(web) : null;
    }

    private static Permission rightsOnHost(HttpURLConnection web) {
        return new SocketPermission(web.getURL().getHost(), "connect,accept");
    }
}
