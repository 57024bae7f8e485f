package java.net;

import barebean.internal.http.HeaderDates;
import barebean.internal.http.HeaderList;
import barebean.internal.http.Syntax;
import java.util.List;
import java.util.Map;

/** The headers that a program gives to an HttpURLConnection. */
final class WebRequest {
    /** The connection sets these itself, and passes over a program's values. */
    private static final String[] RESERVED = {"Access-Control-Request-Headers", "Access-Control-Request-Method",
        "Connection", "Content-Length", "Content-Transfer-Encoding", "Host", "Keep-Alive", "Origin", "Trailer",
        "Transfer-Encoding", "Upgrade", "Via"};

    HeaderList headers = new HeaderList();
    private final URLConnection owner;

    WebRequest(URLConnection owner) {
        this.owner = owner;
    }

    void put(String key, String value, boolean replaces) {
        owner.checkUnconnected();
        if (key == null) {
            throw new NullPointerException("key is null");
        }
        HeaderList.check(key, value);
        if (isReserved(key) && !(Syntax.same("Connection", key) && Syntax.same("close", value))) {
            return;
        }
        if (replaces) {
            headers.remove(key);
        }
        headers.add(key, value);
    }

    private static boolean isReserved(String key) {
        for (String reserved : RESERVED) {
            if (Syntax.same(reserved, key)) {
                return true;
            }
        }
        return key.length() >= 4 && Syntax.same("Sec-", key.substring(0, 4));
    }

    void setIfModifiedSince(long millis) {
        headers.remove("If-Modified-Since");
        if (millis != 0) {
            headers.add("If-Modified-Since", HeaderDates.format(millis));
        }
    }

    /** Whoever is handed the connection cannot read credentials back. */
    HeaderList shown() {
        HeaderList shown = headers.copy();
        shown.remove("Authorization");
        shown.remove("Proxy-Authorization");
        return shown;
    }

    Map<String, List<String>> toMap() {
        owner.checkUnconnected();
        return new RequestProperties(shown()).toMap();
    }
}
