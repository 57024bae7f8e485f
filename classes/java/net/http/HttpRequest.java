package java.net.http;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Flow;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

public abstract class HttpRequest {
    public interface Builder {
        Builder uri(URI uri);

        /** The body follows the head without waiting for the server's answer, as HTTP allows. */
        Builder expectContinue(boolean enable);

        Builder version(HttpClient.Version version);

        Builder header(String name, String value);

        Builder headers(String... headers);

        Builder timeout(Duration duration);

        Builder setHeader(String name, String value);

        Builder GET();

        Builder POST(BodyPublisher body);

        Builder PUT(BodyPublisher body);

        Builder DELETE();

        Builder method(String method, BodyPublisher body);

        HttpRequest build();

        Builder copy();
    }

    public interface BodyPublisher extends Flow.Publisher<ByteBuffer>, Upload {
        long contentLength();
    }

    public static class BodyPublishers {
        private BodyPublishers() {}

        public static BodyPublisher noBody() {
            return ofByteArray(new byte[0]);
        }

        public static BodyPublisher ofString(String text) {
            return ofByteArray(text.getBytes());
        }

        public static BodyPublisher ofString(String text, Charset charset) {
            return ofByteArray(text.getBytes(charset));
        }

        public static BodyPublisher ofByteArray(byte[] bytes) {
            return ofByteArray(bytes, 0, bytes.length);
        }

        public static BodyPublisher ofByteArray(byte[] bytes, int offset, int length) {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            return new StreamPublisher(length) {
                @Override
                InputStream open() {
                    return new ByteArrayInputStream(bytes, offset, length);
                }
            };
        }

        public static BodyPublisher ofByteArrays(Iterable<byte[]> arrays) {
            Objects.requireNonNull(arrays);
            return ofInputStream(() -> new JoinedArrays(arrays.iterator()));
        }

        public static BodyPublisher ofInputStream(Supplier<? extends InputStream> supplier) {
            Objects.requireNonNull(supplier);
            return new StreamPublisher(-1) {
                @Override
                InputStream open() throws IOException {
                    InputStream in = supplier.get();
                    if (in == null) {
                        throw new IOException("streamSupplier returned null");
                    }
                    return in;
                }
            };
        }

        public static BodyPublisher ofFile(Path path) throws FileNotFoundException {
            long length;
            try {
                length = Files.size(path);
            } catch (IOException missing) {
                throw new FileNotFoundException(path + " not found");
            }
            return new StreamPublisher(length) {
                @Override
                InputStream open() throws IOException {
                    return Files.newInputStream(path);
                }
            };
        }

        public static BodyPublisher fromPublisher(Flow.Publisher<? extends ByteBuffer> publisher) {
            return adapt(publisher, -1);
        }

        public static BodyPublisher fromPublisher(Flow.Publisher<? extends ByteBuffer> publisher, long length) {
            if (length < 1) {
                throw new IllegalArgumentException("non-positive contentLength: " + length);
            }
            return adapt(publisher, length);
        }

        private static BodyPublisher adapt(Flow.Publisher<? extends ByteBuffer> publisher, long length) {
            Objects.requireNonNull(publisher);
            return new BodyPublisher() {
                @Override
                public long contentLength() {
                    return length;
                }

                @Override
                public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
                    publisher.subscribe(subscriber);
                }
            };
        }
    }

    protected HttpRequest() {}

    public static Builder newBuilder() {
        return new RequestBuilder();
    }

    public static Builder newBuilder(URI uri) {
        return new RequestBuilder().uri(uri);
    }

    public static Builder newBuilder(HttpRequest request, BiPredicate<String, String> filter) {
        RequestBuilder builder = new RequestBuilder(request);
        builder.headers = HttpHeaders.of(request.headers().map(), filter).list;
        return builder;
    }

    public abstract Optional<BodyPublisher> bodyPublisher();

    public abstract String method();

    public abstract Optional<Duration> timeout();

    public abstract boolean expectContinue();

    public abstract URI uri();

    public abstract Optional<HttpClient.Version> version();

    public abstract HttpHeaders headers();

    @Override
    public final boolean equals(Object other) {
        return other instanceof HttpRequest that && method().equals(that.method()) && uri().equals(that.uri())
                && headers().equals(that.headers());
    }

    @Override
    public final int hashCode() {
        return method().hashCode() + uri().hashCode() + headers().hashCode();
    }
}
