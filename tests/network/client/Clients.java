import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/** java.net.http, where it must do as OpenJDK's does. */
class Clients extends Web {
    static final HttpClient PLAIN = HttpClient.newHttpClient();
    static final HttpClient FOLLOWING = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL)
            .version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofDays(9999)).build();

    static HttpRequest.Builder to(String uri) {
        return HttpRequest.newBuilder(URI.create(uri));
    }

    static String send(HttpClient client, HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response = client.send(request.build(), BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    static <T> T get(String uri, BodyHandler<T> handler) throws Exception {
        return PLAIN.send(to(uri).build(), handler).body();
    }

    /** A program's own subscriber, which passes all on to one of the library's. */
    record Wrapper<T>(BodySubscriber<T> inner) implements BodySubscriber<T> {
        public CompletionStage<T> getBody() {
            return inner.getBody();
        }

        public void onSubscribe(Flow.Subscription subscription) {
            inner.onSubscribe(subscription);
        }

        public void onNext(List<ByteBuffer> item) {
            inner.onNext(item);
        }

        public void onError(Throwable failure) {
            inner.onError(failure);
        }

        public void onComplete() {
            inner.onComplete();
        }
    }

    static void run() throws IOException {
        requests();
        responses();
        redirects();
        failures();
        values();
    }

    static void requests() throws IOException {
        show("get",
                ()
                        -> send(PLAIN,
                                to(HOME + "/a%20b?c=\u00e9#d")
                                        .header("X-A", " 1 ")
                                        .header("x-a", "2")
                                        .headers("B", "3")
                                        .setHeader("b", "4")));
        show("no path", () -> send(PLAIN, to(HOME)) + send(PLAIN, to(HOME + "?a").DELETE()));
        show("head", () -> send(PLAIN, to(HOME).method("HEAD", BodyPublishers.noBody())));
        Path file = Files.write(Path.of("upload.bin"), pattern(3000));
        for (BodyPublisher body : List.of(BodyPublishers.noBody(), BodyPublishers.ofString("h\u00e9llo"),
                BodyPublishers.ofString("h\u00e9llo", StandardCharsets.ISO_8859_1), BodyPublishers.ofFile(file),
                BodyPublishers.ofByteArray(pattern(2000), 3, 1500),
                BodyPublishers.ofByteArrays(List.of(pattern(700), pattern(5))),
                BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(pattern(1300))),
                BodyPublishers.fromPublisher(BodyPublishers.ofByteArray(pattern(1300))),
                BodyPublishers.fromPublisher(BodyPublishers.ofString("abc"), 3))) {
            show("body " + body.contentLength(), () -> send(PLAIN, to(HOME).method("PATCH", body)));
        }
        show("no file", () -> BodyPublishers.ofFile(Path.of("absent")));
    }

    static void responses() {
        String lines = raw(CHUNKED + "4|a\nb\r|3|\ncd|0||");
        show("lines", () -> get(lines, BodyHandlers.ofLines()).toList());
        show("stream", () -> text(get(lines, BodyHandlers.ofInputStream())).length());
        show("bytes", () -> get(lines, BodyHandlers.ofByteArray()).length);
        show("nothing", () -> get(lines, BodyHandlers.discarding()) + get(lines, BodyHandlers.replacing("other")));
        show("file", () -> Files.size(get(lines, BodyHandlers.ofFile(Path.of("download.txt")))));
        show("consumer", () -> {
            int[] counts = new int[2];
            get(lines,
                    BodyHandlers.ofByteArrayConsumer(
                            part -> counts[part.isPresent() ? 0 : 1] += part.orElse(new byte[1]).length));
            return counts[0] + " " + counts[1];
        });
        show("mapped", () -> get(lines, info -> BodySubscribers.mapping(BodySubscribers.ofByteArray(),
                bytes -> info.statusCode() + bytes.length)));
        show("wrapped", () -> get(lines, info -> new Wrapper<>(BodySubscribers.ofByteArray())).length);
        show("wrapped stream", () -> text(get(lines, info -> new Wrapper<>(BodySubscribers.ofInputStream()))).length());
        show("subscriber",
                () -> get(lines, BodyHandlers.fromSubscriber(BodySubscribers.ofByteArray(), done -> "done")));
        show("async",
                ()
                        -> PLAIN.sendAsync(to(lines).build(), BodyHandlers.ofByteArray())
                                   .thenApply(r -> r.body().length)
                                   .get());
        for (String type :
                List.of("a/b", "a/b; Charset=\"ISO-8859-1\"", "a/b;x=y;charset=none", "a/b;charset=utf-16")) {
            show(type, () -> get(raw(OK + "Content-Type: " + type + "||\u00c3\u00a9"), BodyHandlers.ofString()));
        }
        show("error", () -> send(PLAIN, to(raw("HTTP/1.1 100 Continue||HTTP/1.1 404 No|Connection: close||gone"))));
        show("headers", () -> {
            HttpResponse<Void> r = PLAIN.send(to(raw(OK + "X-B: 2|x-b: 1|N: 7||")).build(), BodyHandlers.discarding());
            HttpHeaders h = r.headers();
            return List.of(r, r.version(), r.sslSession(), r.previousResponse(), h.map(), h.firstValue("X-b"),
                    h.allValues("X-B"), h.firstValueAsLong("n"), h.firstValue("none"),
                    h.toString().substring(h.toString().indexOf(' ')));
        });
    }

    static void redirects() {
        show("never", () -> send(PLAIN, to(redirect(302, "/next"))));
        for (int status : new int[] {300, 301, 302, 303, 307, 308}) {
            for (String method : List.of("POST", "PUT")) {
                show(method + status, () -> send(FOLLOWING, to(redirect(status, "next?a")).header("X-A", "1")
                        .method(method, BodyPublishers.ofString("text"))));
            }
        }
        show("history", () -> {
            HttpResponse<String> r = FOLLOWING.send(to(redirect(301, AWAY + "/b")).build(), BodyHandlers.ofString());
            return r + " " + r.uri() + " " + r.previousResponse().get().statusCode()
                    + r.previousResponse().get().body();
        });
        show("loop", () -> FOLLOWING.send(to(HOME + "/loop?0").build(), BodyHandlers.discarding()));
        fails("nowhere", IOException.class, () -> send(FOLLOWING, to(raw("HTTP/1.1 302 Found|Connection: close||"))));
    }

    static void failures() {
        fails("refused", ConnectException.class, () -> send(PLAIN, to(CLOSED)));
        for (String response :
                List.of("", "SSH-2.0-x||", OK + "Content-Length: 5||ab", CHUNKED + "5|ab", CHUNKED + "z|")) {
            fails("broken", IOException.class, () -> send(PLAIN, to(raw(response))));
        }
        fails("broken and wrapped", IOException.class,
                () -> get(raw(CHUNKED + "5|ab"), info -> new Wrapper<>(BodySubscribers.ofByteArray())));
        fails("silent", HttpTimeoutException.class, () -> send(PLAIN, to(stall("")).timeout(Duration.ofMillis(50))));
        fails("handler", IOException.class, () -> get(HOME, info -> {
            throw new IllegalStateException();
        }));
        fails("interrupted", InterruptedException.class, () -> {
            Thread caller = Thread.currentThread();
            return get(stall(OK + "|part"), info -> {
                caller.interrupt();
                return BodySubscribers.ofByteArray();
            });
        });
        show("async", () -> PLAIN.sendAsync(to(CLOSED).build(), BodyHandlers.ofString())
                .handle((r, e) -> e.getClass() + " " + e.getCause().getClass()).get());
        show("cancelled", () -> {
            CompletableFuture<?> pending = PLAIN.sendAsync(to(stall("")).build(), BodyHandlers.ofString());
            pending.cancel(true);
            return pending
                    .handle((r, e)
                                    -> e instanceof CancellationException
                                    || e.getCause() instanceof CancellationException)
                    .get();
        });
    }

    static void values() {
        for (Consumer<HttpRequest.Builder> wrong : List.<Consumer<HttpRequest.Builder>>of(b
                     -> b.header("A", "b\r\nC: d"),
                     b
                     -> b.header("A b", "c"),
                     b
                     -> b.setHeader("host", "a"),
                     b
                     -> b.header("Content-Length", "1"),
                     b
                     -> b.headers("A"),
                     b
                     -> b.timeout(Duration.ZERO),
                     b
                     -> b.uri(URI.create("ftp://a/")),
                     b
                     -> b.uri(URI.create("http:/a")),
                     b
                     -> b.uri(URI.create("a")),
                     b
                     -> b.header("A", "\u0100"),
                     b
                     -> b.method("GET /", BodyPublishers.noBody()),
                     b -> b.method("CONNECT", BodyPublishers.noBody()))) {
            fails("builder", IllegalArgumentException.class, () -> {
                wrong.accept(to(HOME));
                return null;
            });
        }
        show("no URI", () -> HttpRequest.newBuilder().build());
        HttpRequest.Builder builder = to(HOME).header("A", "1").header("B", "2").timeout(Duration.ofSeconds(3));
        HttpRequest request = builder.build();
        HttpRequest other = to(HOME).header("b", "2").header("a", "1").build();
        show("request",
                ()
                        -> List.of(request, request.timeout(), request.version(), request.bodyPublisher(),
                                request.equals(other), request.hashCode() == other.hashCode(),
                                request.equals(builder.copy().header("A", "1").build()),
                                request.equals(builder.build()),
                                HttpRequest.newBuilder(request, (n, v) -> n.equals("B")).build().headers().map()));
        show("client", () -> List.of(PLAIN.version(), PLAIN.followRedirects(), PLAIN.connectTimeout(), PLAIN.executor(),
                FOLLOWING.version(), FOLLOWING.connectTimeout()));
        show("of",
                ()
                        -> HttpHeaders.of(Map.of(" b ", List.of("1 ", "x"), "C", List.of()), (n, v) -> !v.equals("x"))
                                   .map());
    }
}
