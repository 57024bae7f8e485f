package com.sun.net.httpserver;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

public abstract class Filter {
    protected Filter() {}

    public abstract void doFilter(HttpExchange exchange, Chain chain) throws IOException;

    public abstract String description();

    public static Filter beforeHandler(String description, Consumer<HttpExchange> operation) {
        return new Operation(description, operation, true);
    }

    public static Filter afterHandler(String description, Consumer<HttpExchange> operation) {
        return new Operation(description, operation, false);
    }

    public static class Chain {
        private final Iterator<Filter> rest;
        private final HttpHandler handler;

        public Chain(List<Filter> filters, HttpHandler handler) {
            rest = filters.iterator();
            this.handler = handler;
        }

        public void doFilter(HttpExchange exchange) throws IOException {
            if (rest.hasNext()) {
                rest.next().doFilter(exchange, this);
            } else {
                handler.handle(exchange);
            }
        }
    }

    private static final class Operation extends Filter {
        private final String description;
        private final Consumer<HttpExchange> operation;
        private final boolean isFirst;

        Operation(String description, Consumer<HttpExchange> operation, boolean isFirst) {
            this.description = Objects.requireNonNull(description);
            this.operation = Objects.requireNonNull(operation);
            this.isFirst = isFirst;
        }

        @Override
        public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
            if (isFirst) {
                operation.accept(exchange);
            }
            chain.doFilter(exchange);
            if (!isFirst) {
                operation.accept(exchange);
            }
        }

        @Override
        public String description() {
            return description;
        }
    }
}
