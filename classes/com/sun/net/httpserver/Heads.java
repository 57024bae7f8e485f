package com.sun.net.httpserver;

import barebean.WallClock;
import barebean.internal.http.BadMessageException;
import barebean.internal.http.HeaderDates;
import barebean.internal.http.HeaderList;
import java.io.IOException;
import java.io.OutputStream;

/** The texts in the heads of responses. */
final class Heads {
    /** As OpenJDK words them. Other codes have no phrase. */
    private static final String STATUSES = "|100 Continue|200 OK|201 Created|202 Accepted"
            + "|203 Non-Authoritative Information|204 No Content|205 Reset Content|206 Partial Content"
            + "|300 Multiple Choices|301 Moved Permanently|302 Temporary Redirect|303 See Other|304 Not Modified"
            + "|305 Use Proxy|400 Bad Request|401 Unauthorized|402 Payment Required|403 Forbidden|404 Not Found"
            + "|405 Method Not Allowed|406 Not Acceptable|407 Proxy Authentication Required|408 Request Time-Out"
            + "|409 Conflict|410 Gone|411 Length Required|412 Precondition Failed|413 Request Entity Too Large"
            + "|414 Request-URI Too Large|415 Unsupported Media Type|500 Internal Server Error|501 Not Implemented"
            + "|502 Bad Gateway|503 Service Unavailable|504 Gateway Timeout|505 HTTP Version Not Supported|";

    private Heads() {}

    private static String status(int code) {
        int start = STATUSES.indexOf("|" + code + " ") + 1;
        return start == 0 ? code + " " : STATUSES.substring(start, STATUSES.indexOf('|', start));
    }

    static void write(OutputStream out, int code, HeaderList headers) throws IOException {
        headers.write(out, "HTTP/1.1 ".concat(status(code)));
    }

    /** The server's own answer to a request that reaches no handler. The fault's message quotes nothing of it. */
    static void refuse(OutputStream out, BadMessageException fault, boolean hasBody) throws IOException {
        String page = "<h1>" + status(fault.status) + "</h1>" + fault.getMessage();
        HeaderList headers = new HeaderList();
        headers.add("Content-Length", Integer.toString(page.length()));
        headers.add("Content-Type", "text/html");
        headers.add("Connection", "close");
        write(out, fault.status, headers);
        if (hasBody) {
            out.write(page.getBytes());
        }
    }

    /** As in "Sun, 06 Nov 1994 08:49:37 GMT". Null while the clock is unset, when a date would mislead caches. */
    static String date() {
        return WallClock.isSet() ? HeaderDates.format(System.currentTimeMillis()) : null;
    }
}
