package com.sun.net.httpserver;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A path, and what its requests go through: the filters, then the authenticator, then the handler. */
final class Context extends HttpContext {
    /** The next of its server's contexts. */
    Context next;

    private final Server server;
    private final String path;
    private volatile HttpHandler handler;
    private volatile Authenticator authenticator;

    // Made at first use, so that a program that has none links no class for them.
    private volatile List<Filter> filters;
    private Map<String, Object> attributes;

    Context(Server server, String path, HttpHandler handler) {
        if (!path.startsWith("/")) {
            throw new IllegalArgumentException("Illegal value for path or protocol");
        }
        this.server = server;
        this.path = path;
        this.handler = handler;
    }

    void handle(Exchange exchange) throws IOException {
        // A filter may pass on an exchange of its own making.
        HttpHandler last = filtered -> {
            if (admits(exchange, filtered)) {
                handler.handle(filtered);
            }
        };
        if (filters == null) {
            last.handle(exchange);
        } else {
            new Filter.Chain(filters, last).doFilter(exchange);
        }
    }

    /** Answers the request itself if it does not. */
    private boolean admits(Exchange exchange, HttpExchange filtered) throws IOException {
        Authenticator guard = authenticator;
        if (guard == null) {
            return true;
        }
        Authenticator.Result result = guard.authenticate(filtered);
        if (result instanceof Authenticator.Success success) {
            exchange.principal = success.getPrincipal();
            return true;
        }
        filtered.sendResponseHeaders(result instanceof Authenticator.Retry retry ? retry.getResponseCode()
                : ((Authenticator.Failure) result).getResponseCode(), -1);
        return false;
    }

    @Override
    public HttpHandler getHandler() {
        return handler;
    }

    @Override
    public void setHandler(HttpHandler handler) {
        Objects.requireNonNull(handler, "Null handler parameter");
        if (this.handler != null) {
            throw new IllegalArgumentException("handler already set");
        }
        this.handler = handler;
    }

    @Override
    public String getPath() {
        return path;
    }

    @Override
    public HttpServer getServer() {
        return server;
    }

    @Override
    public synchronized Map<String, Object> getAttributes() {
        if (attributes == null) {
            attributes = new ConcurrentHashMap<>();
        }
        return attributes;
    }

    @Override
    public synchronized List<Filter> getFilters() {
        if (filters == null) {
            filters = new CopyOnWriteArrayList<>();
        }
        return filters;
    }

    @Override
    public Authenticator setAuthenticator(Authenticator authenticator) {
        Authenticator previous = this.authenticator;
        this.authenticator = authenticator;
        return previous;
    }

    @Override
    public Authenticator getAuthenticator() {
        return authenticator;
    }
}
