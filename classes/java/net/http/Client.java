package java.net.http;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse.BodyHandler;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;

/** Holds only settings. It has no thread and no connection between requests. */
final class Client extends HttpClient {
    final Duration connectTimeout;
    final SSLContext context;
    private final Executor executor;
    private final Redirect policy;
    private final Version version;

    Client(ClientBuilder settings) {
        connectTimeout = settings.connectTimeout;
        context = settings.context;
        executor = settings.executor;
        policy = settings.policy;
        version = settings.version;
    }

    @Override
    public Optional<Duration> connectTimeout() {
        return Optional.ofNullable(connectTimeout);
    }

    @Override
    public Redirect followRedirects() {
        return policy != null ? policy : Redirect.NEVER;
    }

    @Override
    public SSLContext sslContext() {
        try {
            return context != null ? context : SSLContext.getDefault();
        } catch (NoSuchAlgorithmException absent) {
            throw new UncheckedIOException(new IOException(absent));
        }
    }

    @Override
    public Version version() {
        return version != null ? version : Version.HTTP_2;
    }

    @Override
    public Optional<Executor> executor() {
        return Optional.ofNullable(executor);
    }

    @Override
    public <T> HttpResponse<T> send(HttpRequest request, BodyHandler<T> handler)
            throws IOException, InterruptedException {
        return new Transfer<>(this, request, handler).await();
    }

    /** The executor, if there is one, only completes the future. Cancelling the future ends the transfer. */
    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, BodyHandler<T> handler) {
        Transfer<T> transfer = new Transfer<>(this, request, handler);
        CompletableFuture<HttpResponse<T>> outcome = new CompletableFuture<>();
        Thread waiter = new Thread(() -> {
            try {
                outcome.complete(transfer.await());
            } catch (Throwable failure) {
                outcome.completeExceptionally(failure);
            }
        }, "HttpClient");
        // A dependent stage wraps a failure in a CompletionException, as callers expect.
        CompletableFuture<HttpResponse<T>> result =
                executor != null ? outcome.whenCompleteAsync((response, failure) -> {}, executor) : outcome.copy();
        result.whenComplete((response, failure) -> {
            if (result.isCancelled()) {
                transfer.abandon();
            }
        });
        waiter.setDaemon(true);
        waiter.start();
        return result;
    }
}
