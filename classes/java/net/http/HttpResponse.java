package java.net.http;

import barebean.internal.http.Call;
import barebean.internal.http.Syntax;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.SSLSession;

public interface HttpResponse<T> {
    int statusCode();

    HttpRequest request();

    Optional<HttpResponse<T>> previousResponse();

    HttpHeaders headers();

    T body();

    Optional<SSLSession> sslSession();

    URI uri();

    HttpClient.Version version();

    interface ResponseInfo {
        int statusCode();

        HttpHeaders headers();

        HttpClient.Version version();
    }

    @FunctionalInterface
    interface BodyHandler<T> {
        BodySubscriber<T> apply(ResponseInfo info);
    }

    interface BodySubscriber<T> extends Flow.Subscriber<List<ByteBuffer>>, Download<T> {
        CompletionStage<T> getBody();
    }

    class BodyHandlers {
        private BodyHandlers() {}

        public static BodyHandler<Void> discarding() {
            return replacing(null);
        }

        public static <U> BodyHandler<U> replacing(U value) {
            return info -> BodySubscribers.replacing(value);
        }

        public static BodyHandler<byte[]> ofByteArray() {
            return info -> BodySubscribers.ofByteArray();
        }

        public static BodyHandler<Void> ofByteArrayConsumer(Consumer<Optional<byte[]>> consumer) {
            Objects.requireNonNull(consumer);
            return info -> BodySubscribers.ofByteArrayConsumer(consumer);
        }

        public static BodyHandler<String> ofString() {
            return info -> BodySubscribers.ofString(charsetOf(info));
        }

        public static BodyHandler<String> ofString(Charset charset) {
            Objects.requireNonNull(charset);
            return info -> BodySubscribers.ofString(charset);
        }

        public static BodyHandler<InputStream> ofInputStream() {
            return info -> BodySubscribers.ofInputStream();
        }

        public static BodyHandler<Stream<String>> ofLines() {
            return info -> BodySubscribers.ofLines(charsetOf(info));
        }

        public static BodyHandler<Path> ofFile(Path file) {
            return ofFile(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }

        public static BodyHandler<Path> ofFile(Path file, OpenOption... options) {
            Objects.requireNonNull(file);
            OpenOption[] checked = BodySubscribers.forWriting(options);
            return info -> BodySubscribers.ofFile(file, checked);
        }

        public static BodyHandler<Void> fromSubscriber(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
            return fromSubscriber(subscriber, done -> null);
        }

        public static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodyHandler<T> fromSubscriber(
                S subscriber, Function<? super S, ? extends T> finisher) {
            Objects.requireNonNull(subscriber);
            Objects.requireNonNull(finisher);
            return info -> BodySubscribers.fromSubscriber(subscriber, finisher);
        }

        /** The one that Content-Type names, if it is known, and otherwise UTF-8. */
        private static Charset charsetOf(ResponseInfo info) {
            String type = info.headers().list.first("Content-Type") + ";";
            for (int start = 0, end; (end = type.indexOf(';', start)) >= 0; start = end + 1) {
                int equals = type.indexOf('=', start);
                if (equals >= 0 && equals < end && Syntax.same("charset", type.substring(start, equals).trim())) {
                    try {
                        return Charset.forName(type.substring(equals + 1, end).replace('"', ' ').trim());
                    } catch (IllegalArgumentException unknown) {
                        break;
                    }
                }
            }
            return StandardCharsets.UTF_8;
        }
    }

    class BodySubscribers {
        private BodySubscribers() {}

        public static BodySubscriber<Void> discarding() {
            return replacing(null);
        }

        public static <U> BodySubscriber<U> replacing(U value) {
            return new Sink<U>() {
                @Override
                U read(InputStream in) throws IOException {
                    copy(in, OutputStream.nullOutputStream());
                    return value;
                }
            };
        }

        public static BodySubscriber<byte[]> ofByteArray() {
            return new Sink<byte[]>() {
                @Override
                byte[] read(InputStream in) throws IOException {
                    return in.readAllBytes();
                }
            };
        }

        public static BodySubscriber<Void> ofByteArrayConsumer(Consumer<Optional<byte[]>> consumer) {
            Objects.requireNonNull(consumer);
            return new Sink<Void>() {
                @Override
                Void read(InputStream in) throws IOException {
                    byte[] buffer = new byte[StreamPublisher.BUFFER_SIZE];
                    for (int count; (count = in.read(buffer)) >= 0; ) {
                        consumer.accept(Optional.of(Arrays.copyOf(buffer, count)));
                    }
                    consumer.accept(Optional.empty());
                    return null;
                }
            };
        }

        public static BodySubscriber<String> ofString(Charset charset) {
            Objects.requireNonNull(charset);
            return new Sink<String>() {
                @Override
                String read(InputStream in) throws IOException {
                    return new String(in.readAllBytes(), charset);
                }
            };
        }

        public static BodySubscriber<InputStream> ofInputStream() {
            return new Sink<InputStream>() {
                @Override
                InputStream read(InputStream in) {
                    return in;
                }
            };
        }

        public static BodySubscriber<Stream<String>> ofLines(Charset charset) {
            Objects.requireNonNull(charset);
            return new Sink<Stream<String>>() {
                @Override
                Stream<String> read(InputStream in) {
                    return new BufferedReader(new InputStreamReader(in, charset)).lines().onClose(() -> {
                        try {
                            in.close();
                        } catch (IOException failure) {
                            throw new UncheckedIOException(failure);
                        }
                    });
                }
            };
        }

        public static BodySubscriber<Path> ofFile(Path file) {
            return ofFile(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }

        public static BodySubscriber<Path> ofFile(Path file, OpenOption... options) {
            Objects.requireNonNull(file);
            OpenOption[] checked = forWriting(options);
            return new Sink<Path>() {
                @Override
                Path read(InputStream in) throws IOException {
                    try (OutputStream out = Files.newOutputStream(file, checked)) {
                        copy(in, out);
                    }
                    return file;
                }
            };
        }

        private static OpenOption[] forWriting(OpenOption[] options) {
            for (OpenOption option : options) {
                if (option == StandardOpenOption.READ || option == StandardOpenOption.DELETE_ON_CLOSE) {
                    throw new IllegalArgumentException("invalid openOptions: " + Arrays.toString(options));
                }
            }
            return options.clone();
        }

        private static void copy(InputStream in, OutputStream out) throws IOException {
            byte[] buffer = new byte[StreamPublisher.BUFFER_SIZE];
            for (int count; (count = in.read(buffer)) >= 0; ) {
                out.write(buffer, 0, count);
            }
        }

        public static <T, U> BodySubscriber<U> mapping(BodySubscriber<T> upstream,
                Function<? super T, ? extends U> mapper) {
            Objects.requireNonNull(mapper);
            return new Relay<U>(upstream) {
                @Override
                public U readBody(Call call) throws IOException, InterruptedException {
                    return mapper.apply(upstream.readBody(call));
                }

                @Override
                public CompletionStage<U> getBody() {
                    return upstream.getBody().thenApply(mapper);
                }
            };
        }

        public static BodySubscriber<Void> fromSubscriber(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
            return fromSubscriber(subscriber, done -> null);
        }

        public static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodySubscriber<T> fromSubscriber(
                S subscriber, Function<? super S, ? extends T> finisher) {
            Objects.requireNonNull(finisher);
            CompletableFuture<S> done = new CompletableFuture<>();
            CompletableFuture<T> result = done.thenApply(finisher);
            return new Relay<T>(subscriber) {
                @Override
                public void onError(Throwable failure) {
                    try {
                        super.onError(failure);
                    } finally {
                        done.completeExceptionally(failure);
                    }
                }

                @Override
                public void onComplete() {
                    try {
                        super.onComplete();
                    } finally {
                        done.complete(subscriber);
                    }
                }

                @Override
                public CompletionStage<T> getBody() {
                    return result;
                }
            };
        }
    }
}
