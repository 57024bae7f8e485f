package java.net.http;

import barebean.internal.http.HeaderList;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** A request that has passed a builder's checks. What was not set is null. */
final class Request extends HttpRequest {
    final URI uri;
    final String method;
    final BodyPublisher body;
    final Duration timeout;
    private final HttpHeaders headers;
    private final boolean expectsContinue;
    private final HttpClient.Version version;

    Request(RequestBuilder settings) {
        uri = settings.uri;
        method = settings.method;
        body = settings.body;
        timeout = settings.timeout;
        headers = new HttpHeaders(settings.headers.copy());
        expectsContinue = settings.expectsContinue;
        version = settings.version;
    }

    HeaderList headersToSend() {
        HeaderList all = headers.list.copy();
        if (expectsContinue && body != null) {
            all.add("Expect", "100-continue");
        }
        return all;
    }

    @Override
    public Optional<BodyPublisher> bodyPublisher() {
        return Optional.ofNullable(body);
    }

    @Override
    public String method() {
        return method;
    }

    @Override
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    @Override
    public boolean expectContinue() {
        return expectsContinue;
    }

    @Override
    public URI uri() {
        return uri;
    }

    @Override
    public Optional<HttpClient.Version> version() {
        return Optional.ofNullable(version);
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public String toString() {
        return uri + " " + method;
    }
}
