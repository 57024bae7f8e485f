package java.net.http;

import java.io.IOException;
import java.net.http.HttpResponse.BodyHandler;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;

/** Speaks HTTP/1.1, whichever version is preferred. There are no proxies, authenticators, cookies or WebSockets. */
public abstract class HttpClient {
    public enum Version { HTTP_1_1, HTTP_2 }

    public enum Redirect { NEVER, ALWAYS, NORMAL }

    public interface Builder {
        Builder connectTimeout(Duration duration);

        Builder sslContext(SSLContext context);

        Builder executor(Executor executor);

        Builder followRedirects(Redirect policy);

        Builder version(Version version);

        Builder priority(int priority);

        HttpClient build();
    }

    protected HttpClient() {}

    public static HttpClient newHttpClient() {
        return new Client(new ClientBuilder());
    }

    public static Builder newBuilder() {
        return new ClientBuilder();
    }

    public abstract Optional<Duration> connectTimeout();

    public abstract Redirect followRedirects();

    public abstract SSLContext sslContext();

    public abstract Version version();

    public abstract Optional<Executor> executor();

    public abstract <T> HttpResponse<T> send(HttpRequest request, BodyHandler<T> handler)
            throws IOException, InterruptedException;

    public abstract <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, BodyHandler<T> handler);
}
