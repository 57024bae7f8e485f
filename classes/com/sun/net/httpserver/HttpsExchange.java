package com.sun.net.httpserver;

import javax.net.ssl.SSLSession;

/** No exchange is one, since there is no HTTPS server. Frameworks ask with instanceof. */
public abstract class HttpsExchange extends HttpExchange {
    protected HttpsExchange() {}

    public abstract SSLSession getSSLSession();
}
