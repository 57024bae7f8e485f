package java.net.http;

import barebean.internal.http.Call;
import java.net.Socket;
import java.net.URI;
import java.util.Optional;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;

final class Response<T> implements HttpResponse<T>, HttpResponse.ResponseInfo {
    /** Stays null for a redirect that was followed. */
    T body;
    private final Request request;
    private final int status;
    private final HttpHeaders headers;
    private final SSLSession session;
    private final HttpResponse<T> previous;

    Response(Request request, Call call, HttpResponse<T> previous) {
        this.request = request;
        this.previous = previous;
        status = call.status;
        headers = HttpHeaders.received(call.headers);
        Socket socket = call.socket;
        session = socket instanceof SSLSocket secured ? secured.getSession() : null;
    }

    @Override
    public int statusCode() {
        return status;
    }

    @Override
    public HttpRequest request() {
        return request;
    }

    @Override
    public Optional<HttpResponse<T>> previousResponse() {
        return Optional.ofNullable(previous);
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public T body() {
        return body;
    }

    @Override
    public Optional<SSLSession> sslSession() {
        return Optional.ofNullable(session);
    }

    @Override
    public URI uri() {
        return request.uri;
    }

    @Override
    public HttpClient.Version version() {
        return HttpClient.Version.HTTP_1_1;
    }

    @Override
    public String toString() {
        return "(" + request.method + " " + request.uri + ") " + status;
    }
}
