package com.sun.net.httpserver;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Executor;

/** There is one implementation, and no provider. Its limits follow the heap's size. */
public abstract class HttpServer {
    protected HttpServer() {}

    public static HttpServer create() throws IOException {
        return new Server();
    }

    public static HttpServer create(InetSocketAddress address, int backlog) throws IOException {
        HttpServer server = create();
        if (address != null) {
            server.bind(address, backlog);
        }
        return server;
    }

    public abstract void bind(InetSocketAddress address, int backlog) throws IOException;

    public abstract void start();

    public abstract void setExecutor(Executor executor);

    public abstract Executor getExecutor();

    public abstract void stop(int delay);

    public abstract HttpContext createContext(String path, HttpHandler handler);

    public abstract HttpContext createContext(String path);

    public abstract void removeContext(String path) throws IllegalArgumentException;

    public abstract void removeContext(HttpContext context);

    public abstract InetSocketAddress getAddress();
}
