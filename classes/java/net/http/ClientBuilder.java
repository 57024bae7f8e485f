package java.net.http;

import java.net.http.HttpClient.Builder;
import java.net.http.HttpClient.Redirect;
import java.net.http.HttpClient.Version;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;

/** What has not been set is null. */
final class ClientBuilder implements Builder {
    Duration connectTimeout;
    SSLContext context;
    Executor executor;
    Redirect policy;
    Version version;

    static Duration positive(Duration duration) {
        if (duration.isNegative() || duration.isZero()) {
            throw new IllegalArgumentException("Invalid duration: " + duration);
        }
        return duration;
    }

    @Override
    public Builder connectTimeout(Duration duration) {
        connectTimeout = positive(duration);
        return this;
    }

    @Override
    public Builder sslContext(SSLContext chosen) {
        context = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public Builder executor(Executor chosen) {
        executor = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public Builder followRedirects(Redirect chosen) {
        policy = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public Builder version(Version chosen) {
        version = Objects.requireNonNull(chosen);
        return this;
    }

    /** Only HTTP/2 has priorities. */
    @Override
    public Builder priority(int priority) {
        if (priority < 1 || priority > 256) {
            throw new IllegalArgumentException("priority must be between 1 and 256");
        }
        return this;
    }

    @Override
    public HttpClient build() {
        return new Client(this);
    }
}
