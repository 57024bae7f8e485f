package java.net;

import barebean.internal.http.BodyOutput;
import barebean.internal.http.Call;
import barebean.internal.http.HeaderList;
import barebean.internal.http.MessageInput;
import barebean.internal.http.Target;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.HttpsURLConnection;

/** What an HttpURLConnection does: it sends its request, follows redirects, and holds the response. */
final class WebExchange {
    private static final int MOST_REQUESTS = 20;

    final WebRequest request;
    private final HttpURLConnection owner;
    private volatile Call call;
    private volatile boolean isDisconnected;
    // A body is either held until the response is wanted, or streamed.
    private ByteArrayOutputStream held;
    private BodyOutput streamed;
    /** The call whose response is the last word. */
    private Call answered;
    /** Why there is no response. The request is never sent twice. */
    private IOException failure;

    WebExchange(HttpURLConnection owner) {
        this.owner = owner;
        request = new WebRequest(owner);
    }

    void connect() throws IOException {
        if (!owner.connected) {
            isDisconnected = false;
            open(targetOf(owner.url));
            owner.connected = true;
        }
    }

    private static Target targetOf(URL url) throws IOException {
        return new Target(url.getProtocol().equals("https"), url.getHost(), url.getPort(), url.getFile());
    }

    private void open(Target target) throws IOException {
        Call opened = new Call(target);
        if (owner instanceof HttpsURLConnection secure) {
            opened.factory = secure.getSSLSocketFactory();
            opened.verifier = secure.getHostnameVerifier();
        }
        call = opened;
        try {
            // Another thread may have closed the call before this one.
            if (isDisconnected) {
                throw new SocketException("Socket closed");
            }
            opened.connect(owner.getConnectTimeout(), owner.getReadTimeout());
        } catch (Throwable unconnected) {
            opened.close();
            throw unconnected;
        }
    }

    void disconnect() {
        isDisconnected = true;
        if (call != null) {
            call.close();
        }
    }

    /** Null before it is connected. */
    Socket socket() {
        return call == null ? null : call.socket;
    }

    OutputStream output() throws IOException {
        if (!owner.doOutput) {
            throw new ProtocolException("cannot write to a URLConnection if doOutput=false - call setDoOutput(true)");
        }
        if (answered != null || failure != null) {
            throw new ProtocolException("Cannot write output after reading input.");
        }
        if (owner.method.equals("TRACE")) {
            throw new ProtocolException("HTTP method TRACE doesn't support output");
        }
        if (held == null && streamed == null) {
            owner.method = owner.method.equals("GET") ? "POST" : owner.method;
            connect();
            if (streamedLength() == MessageInput.UNSTATED) {
                held = new ByteArrayOutputStream();
            } else {
                streamed = send(streamedLength());
            }
        }
        return held != null ? held : streamed;
    }

    private long streamedLength() {
        long fixed = owner.fixedContentLengthLong != -1 ? owner.fixedContentLengthLong : owner.fixedContentLength;
        return fixed != -1 ? fixed : owner.chunkLength != -1 ? MessageInput.CHUNKED : MessageInput.UNSTATED;
    }

    private BodyOutput send(long length) throws IOException {
        HeaderList headers = request.headers.copy();
        headers.addIfAbsent("Accept", "*/*");
        if (!owner.useCaches) {
            headers.addIfAbsent("Cache-Control", "no-cache");
            headers.addIfAbsent("Pragma", "no-cache");
        }
        if (length != MessageInput.UNSTATED && !owner.method.equals("PUT")) {
            headers.addIfAbsent("Content-Type", "application/x-www-form-urlencoded");
        }
        return call.send(owner.method, headers, length);
    }

    private Call response() throws IOException {
        if (failure != null) {
            throw failure;
        }
        if (answered == null) {
            if (!owner.doInput) {
                throw new ProtocolException("Cannot read from URLConnection if doInput=false (call setDoInput(true))");
            }
            try {
                if (owner.doOutput && streamedLength() != MessageInput.UNSTATED) {
                    output();
                }
                connect();
                exchange();
                answered = call;
                owner.responseCode = call.status;
                owner.responseMessage = call.reason;
            } catch (IOException unanswered) {
                failure = unanswered;
                throw unanswered;
            } finally {
                held = null;
                if (answered == null && call != null) {
                    call.close();
                    failure = failure != null || !owner.connected ? failure : new IOException("The request failed");
                }
            }
        }
        return answered;
    }

    private void exchange() throws IOException {
        for (int requests = 1; ; requests++) {
            call.setTimeout(owner.getReadTimeout());
            if (streamed != null) {
                streamed.close();
                if (!streamed.isComplete()) {
                    throw new IOException("Error writing request body to server");
                }
            } else if (held != null) {
                BodyOutput body = send(held.size());
                held.writeTo(body);
                body.close();
            } else {
                send(MessageInput.UNSTATED);
            }
            call.receive();
            URL next = redirection();
            if (next == null) {
                return;
            }
            if (requests == MOST_REQUESTS) {
                throw new ProtocolException("Server redirected too many times (" + MOST_REQUESTS + ")");
            }
            follow(next);
        }
    }

    /** Where to go next, or null. A redirect to another protocol is the program's to follow. */
    private URL redirection() throws IOException {
        int status = call.status;
        boolean redirects = status >= 300 && status <= 303 || status == 307;
        String location = redirects && owner.instanceFollowRedirects ? call.location() : null;
        URL next = location == null ? null : owner.url.resolve(location);
        if (next != null && streamed != null) {
            throw new HttpRetryException("cannot retry due to redirection, in streaming mode", status, location);
        }
        return next;
    }

    private void follow(URL next) throws IOException {
        call.close();
        if (owner.method.equals("POST") && call.status != 307) {
            owner.method = "GET";
            request.headers = new HeaderList();
            held = null;
        }
        Target target = targetOf(next);
        call.target.withholdSecrets(target, request.headers);
        owner.url = next;
        open(target);
    }

    int status() throws IOException {
        return response().status;
    }

    InputStream input() throws IOException {
        int status = status();
        if (status == HttpURLConnection.HTTP_NOT_FOUND || status == HttpURLConnection.HTTP_GONE) {
            throw new FileNotFoundException(owner.url.toString());
        }
        if (status >= HttpURLConnection.HTTP_BAD_REQUEST) {
            throw new IOException("Server returned HTTP response code: " + status + " for URL: " + owner.url);
        }
        return answered.body;
    }

    InputStream errorInput() {
        return answered != null && answered.status >= HttpURLConnection.HTTP_BAD_REQUEST && answered.hasBody
                ? answered.body : null;
    }

    /** The getters of headers cannot throw, so a failure waits for the next method that can. */
    private boolean isAnswered() {
        try {
            return response() != null;
        } catch (IOException unanswered) {
            return false;
        }
    }

    /** The status line is the header that has no name. */
    String header(String name) {
        return !isAnswered() ? null : name == null ? answered.statusLine : answered.headers.last(name);
    }

    String header(int index) {
        return index == 0 ? header(null) : hasHeader(index) ? answered.headers.value(index - 1) : null;
    }

    String headerName(int index) {
        return hasHeader(index) ? answered.headers.name(index - 1) : null;
    }

    private boolean hasHeader(int index) {
        return isAnswered() && index > 0 && index <= answered.headers.size();
    }

    Map<String, List<String>> headers() {
        if (!isAnswered()) {
            return Collections.emptyMap();
        }
        Map<String, List<String>> map = new LinkedHashMap<>();
        map.put(null, Collections.singletonList(answered.statusLine));
        return new RequestProperties(answered.headers).addTo(map);
    }
}
