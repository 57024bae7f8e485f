package com.sun.net.httpserver;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URI;

public abstract class HttpExchange implements AutoCloseable {
    protected HttpExchange() {}

    public abstract Headers getRequestHeaders();

    public abstract Headers getResponseHeaders();

    public abstract URI getRequestURI();

    public abstract String getRequestMethod();

    public abstract HttpContext getHttpContext();

    @Override
    public abstract void close();

    public abstract InputStream getRequestBody();

    public abstract OutputStream getResponseBody();

    /** Throws IllegalArgumentException, with nothing sent, for a header that would not stay one on the wire. */
    public abstract void sendResponseHeaders(int code, long length) throws IOException;

    public abstract InetSocketAddress getRemoteAddress();

    public abstract int getResponseCode();

    public abstract InetSocketAddress getLocalAddress();

    public abstract String getProtocol();

    /** This exchange's attribute, or else its context's. */
    public abstract Object getAttribute(String name);

    /** No other exchange sees the attribute. */
    public abstract void setAttribute(String name, Object value);

    public abstract void setStreams(InputStream in, OutputStream out);

    public abstract HttpPrincipal getPrincipal();
}
