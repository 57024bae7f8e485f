package java.net.http;

import barebean.internal.http.HeaderList;
import barebean.internal.http.Syntax;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.Builder;
import java.time.Duration;
import java.util.Objects;

final class RequestBuilder implements Builder {
    private static final String[] RESTRICTED = {"Connection", "Content-Length", "Expect", "Host", "Upgrade"};

    URI uri;
    String method = "GET";
    BodyPublisher body;
    Duration timeout;
    HeaderList headers = new HeaderList();
    boolean expectsContinue;
    HttpClient.Version version;

    RequestBuilder() {}

    RequestBuilder(HttpRequest request) {
        uri(request.uri());
        use(request.method(), request.bodyPublisher().orElse(null));
        HeaderList given = request.headers().list;
        for (int i = 0; i < given.size(); i++) {
            header(given.name(i), given.value(i));
        }
        timeout = request.timeout().orElse(null);
        expectsContinue = request.expectContinue();
        version = request.version().orElse(null);
    }

    static boolean isWeb(URI uri) {
        return Syntax.same("http", uri.getScheme()) || Syntax.same("https", uri.getScheme());
    }

    @Override
    public Builder uri(URI chosen) {
        if (!isWeb(chosen)) {
            throw new IllegalArgumentException(chosen.getScheme() == null ? "URI with undefined scheme"
                    : "invalid URI scheme " + chosen.getScheme());
        }
        if (chosen.getHost() == null) {
            throw new IllegalArgumentException("unsupported URI " + chosen);
        }
        uri = chosen;
        return this;
    }

    @Override
    public Builder expectContinue(boolean enable) {
        expectsContinue = enable;
        return this;
    }

    @Override
    public Builder version(HttpClient.Version chosen) {
        version = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public Builder header(String name, String value) {
        headers.add(name, checked(name, value));
        return this;
    }

    @Override
    public Builder setHeader(String name, String value) {
        headers.set(name, checked(name, value));
        return this;
    }

    /** Returns the value without the spaces around it. */
    private static String checked(String name, String value) {
        HeaderList.check(name, value);
        for (String restricted : RESTRICTED) {
            if (Syntax.same(restricted, name)) {
                throw new IllegalArgumentException("restricted header name: \"" + name + "\"");
            }
        }
        return value.trim();
    }

    @Override
    public Builder headers(String... pairs) {
        if (pairs.length == 0 || pairs.length % 2 != 0) {
            throw new IllegalArgumentException("wrong number, " + pairs.length + ", of parameters");
        }
        for (int i = 0; i < pairs.length; i += 2) {
            header(pairs[i], pairs[i + 1]);
        }
        return this;
    }

    @Override
    public Builder timeout(Duration duration) {
        timeout = ClientBuilder.positive(duration);
        return this;
    }

    @Override
    public Builder GET() {
        return use("GET", null);
    }

    @Override
    public Builder POST(BodyPublisher publisher) {
        return method("POST", publisher);
    }

    @Override
    public Builder PUT(BodyPublisher publisher) {
        return method("PUT", publisher);
    }

    @Override
    public Builder DELETE() {
        return use("DELETE", null);
    }

    @Override
    public Builder method(String name, BodyPublisher publisher) {
        return use(name, Objects.requireNonNull(publisher));
    }

    private Builder use(String name, BodyPublisher publisher) {
        if (!Syntax.isToken(name) || name.equals("CONNECT")) {
            throw new IllegalArgumentException("illegal method \"" + name + "\"");
        }
        method = name;
        body = publisher;
        return this;
    }

    @Override
    public Request build() {
        if (uri == null) {
            throw new IllegalStateException("uri is null");
        }
        return new Request(this);
    }

    @Override
    public Builder copy() {
        RequestBuilder copy = new RequestBuilder();
        copy.uri = uri;
        copy.method = method;
        copy.body = body;
        copy.timeout = timeout;
        copy.headers = headers.copy();
        copy.expectsContinue = expectsContinue;
        copy.version = version;
        return copy;
    }
}
