package java.net.http;

import barebean.internal.http.BodyOutput;
import barebean.internal.http.Call;
import barebean.internal.http.MessageInput;
import barebean.internal.http.Syntax;
import barebean.internal.http.Target;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.net.http.HttpClient.Redirect;
import java.net.http.HttpResponse.BodyHandler;
import java.time.Duration;
import java.util.Objects;

/**
 * One request, with its redirects. A socket ignores interrupts, so the work is done on a thread of its own. The caller
 * waits for that, and closes the socket under it if it is interrupted or the time is up.
 */
final class Transfer<T> implements Runnable {
    private static final int MOST_REQUESTS = 5;

    private final Client client;
    private final Request first;
    private final BodyHandler<T> handler;
    private final Thread worker = new Thread(this, "HttpClient");
    // This object's lock guards the rest.
    private Call call;
    private boolean isAnswered;
    private boolean isAbandoned;
    private Response<T> response;
    private Throwable failure;

    Transfer(Client client, HttpRequest request, BodyHandler<T> handler) {
        this.client = client;
        // A program's own subclass has passed no builder's checks.
        first = request instanceof Request checked ? checked : new RequestBuilder(request).build();
        this.handler = Objects.requireNonNull(handler);
    }

    synchronized HttpResponse<T> await() throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        worker.setDaemon(true);
        worker.start();
        try {
            long start = System.nanoTime();
            int limit = millis(first.timeout);
            while (response == null && failure == null) {
                long spent = (System.nanoTime() - start) / 1_000_000;
                long left = limit == 0 || isAnswered ? Integer.MAX_VALUE : limit - spent;
                if (left <= 0) {
                    throw call == null || call.socket == null ? connectTimeout()
                            : new HttpTimeoutException("request timed out");
                }
                wait(left);
            }
        } finally {
            if (response == null) {
                abandon();
            }
        }
        if (failure instanceof IOException usual) {
            throw usual;
        } else if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof IllegalArgumentException || failure instanceof SecurityException) {
            throw (RuntimeException) failure;
        } else if (failure != null) {
            throw new IOException(failure.getMessage(), failure);
        }
        return response;
    }

    /** Rounds up, since 0 is for ever. */
    private static int millis(Duration time) {
        return time == null ? 0
                : time.getSeconds() >= Integer.MAX_VALUE / 1000 ? Integer.MAX_VALUE
                : (int) time.getSeconds() * 1000 + (time.getNano() + 999_999) / 1_000_000;
    }

    private static IOException connectTimeout() {
        return new HttpConnectTimeoutException("HTTP connect timed out");
    }

    synchronized void abandon() {
        isAbandoned = true;
        if (call != null) {
            call.close();
        }
        worker.interrupt();
    }

    @Override
    public void run() {
        try {
            end(exchange(), null);
        } catch (Throwable thrown) {
            end(null, thrown);
        }
    }

    private synchronized void end(Response<T> result, Throwable thrown) {
        response = result;
        failure = thrown;
        notifyAll();
    }

    private Response<T> exchange() throws IOException, InterruptedException {
        Request request = first;
        Response<T> previous = null;
        for (int requests = 1; ; requests++) {
            Call made = begin(targetOf(request.uri));
            connect(made);
            long length = request.body == null ? MessageInput.UNSTATED
                    : Math.max(request.body.contentLength(), MessageInput.CHUNKED);
            BodyOutput out = made.send(request.method, request.headersToSend(), length);
            if (request.body != null) {
                request.body.writeBody(out);
                out.close();
            }
            made.receive();
            Response<T> answer = new Response<>(request, made, previous);
            request = requests < MOST_REQUESTS ? redirection(request, made) : null;
            if (request == null) {
                synchronized (this) {
                    isAnswered = true;
                }
                answer.body = handler.apply(answer).readBody(made);
                return answer;
            }
            made.close();
            previous = answer;
        }
    }

    private static Target targetOf(URI uri) throws IOException {
        String file = uri.getRawQuery() == null ? uri.getRawPath() : uri.getRawPath() + "?" + uri.getRawQuery();
        return new Target(Syntax.same("https", uri.getScheme()), uri.getHost(), uri.getPort(), file);
    }

    private synchronized Call begin(Target target) throws InterruptedException {
        if (isAbandoned) {
            throw new InterruptedException();
        }
        return call = new Call(target);
    }

    private void connect(Call made) throws IOException {
        int millis = millis(client.connectTimeout);
        made.factory = client.context == null ? null : client.context.getSocketFactory();
        try {
            made.connect(millis, millis);
        } catch (SocketTimeoutException late) {
            throw connectTimeout();
        } catch (UnknownHostException unknown) {
            throw (IOException) new ConnectException(unknown.getMessage()).initCause(unknown);
        }
        made.setTimeout(0);
    }

    /** The request to make next, or null. */
    private Request redirection(Request request, Call made) throws IOException {
        int status = made.status;
        boolean redirects = status >= 301 && status <= 303 || status == 307 || status == 308;
        if (!redirects || client.followRedirects() == Redirect.NEVER) {
            return null;
        }
        RequestBuilder next = new RequestBuilder(request);
        try {
            String location = made.location();
            if (location == null) {
                throw new IOException("Invalid redirection");
            }
            URI reference = new URI(location);
            if (reference.isAbsolute() && !RequestBuilder.isWeb(reference)) {
                return null;
            }
            // Resolving against a URI with no path would join the host and the new path.
            next.uri((request.uri.getRawPath().isEmpty() ? request.uri.resolve("/") : request.uri).resolve(reference));
        } catch (URISyntaxException | IllegalArgumentException malformed) {
            throw new IOException("Invalid redirection", malformed);
        }
        Target target = targetOf(next.uri);
        if (made.target.isSecure && !target.isSecure && client.followRedirects() != Redirect.ALWAYS) {
            return null;
        }
        made.target.withholdSecrets(target, next.headers);
        if (status == 303 || status < 303 && request.method.equals("POST")) {
            next.GET();
        }
        return next.build();
    }
}
