package com.sun.net.httpserver;

import barebean.internal.http.BadMessageException;
import barebean.internal.http.BodyInput;
import barebean.internal.http.HeaderList;
import barebean.internal.http.MessageInput;
import barebean.internal.http.Syntax;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;

/** A request whose head has been read. Whatever a proxy on its way could have understood otherwise is refused. */
final class Request {
    final String method;
    final URI uri;
    final String protocol;
    final HeaderList headers;
    final BodyInput body;

    /** Whether it is of HTTP/1.0, which has no chunks and no interim responses. */
    final boolean isOld;

    Request(String line, MessageInput source) throws IOException {
        int first = line.indexOf(' ');
        int last = line.lastIndexOf(' ');
        method = line.substring(0, Math.max(first, 0));
        protocol = line.substring(last + 1);
        if (last <= first + 1 || !Syntax.isToken(method) || !protocol.startsWith("HTTP/")) {
            throw new BadMessageException(400, "Bad request line");
        }
        isOld = protocol.equals("HTTP/1.0");
        if (!isOld && !protocol.equals("HTTP/1.1")) {
            throw new BadMessageException(505, "Only HTTP/1.0 and HTTP/1.1 are spoken");
        }
        try {
            uri = new URI(line.substring(first + 1, last));
        } catch (URISyntaxException e) {
            throw new BadMessageException(400, "Bad request target");
        }
        headers = source.readHeaders();
        if (isRepeated("Host") || isRepeated("Content-Length") || isOld && headers.first("Transfer-Encoding") != null) {
            throw new BadMessageException(400, "Conflicting or malformed headers detected");
        }
        long length = MessageInput.bodyLength(headers);
        body = source.body(length == MessageInput.UNSTATED ? 0 : length);
    }

    private boolean isRepeated(String name) {
        return headers.indexOf(name, headers.indexOf(name, 0) + 1) >= 0;
    }

    boolean keepsAlive() {
        return !headers.hasToken("Connection", "close") && (!isOld || headers.hasToken("Connection", "keep-alive"));
    }

    boolean expectsContinue() {
        return !isOld && headers.hasToken("Expect", "100-continue");
    }
}
