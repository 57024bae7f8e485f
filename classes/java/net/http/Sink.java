package java.net.http;

import barebean.internal.http.Call;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;

/**
 * A subscriber that makes its result from a stream. The client hands it the connection's own. Only if a program's
 * subscriber passes items on to it does it turn them back into a stream, which a thread of its own reads.
 */
abstract class Sink<T> implements HttpResponse.BodySubscriber<T> {
    private BufferInput<List<ByteBuffer>> items;
    private CompletableFuture<T> result;

    /** Reads the stream to its end, or leaves it to whoever gets the result. */
    abstract T read(InputStream in) throws IOException;

    @Override
    public T readBody(Call call) throws IOException {
        return read(call.body);
    }

    private synchronized BufferInput<List<ByteBuffer>> items() {
        if (items == null) {
            items = new BufferInput<>();
            result = new CompletableFuture<>();
            Thread reader = new Thread(this::complete, "HttpClient");
            reader.setDaemon(true);
            reader.start();
        }
        return items;
    }

    private void complete() {
        try {
            result.complete(read(items));
        } catch (Throwable failure) {
            items.close();
            result.completeExceptionally(failure);
        }
    }

    @Override
    public CompletionStage<T> getBody() {
        items();
        return result;
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        items().onSubscribe(subscription);
    }

    @Override
    public void onNext(List<ByteBuffer> item) {
        items().onNext(item);
    }

    @Override
    public void onError(Throwable failure) {
        items().onError(failure);
    }

    @Override
    public void onComplete() {
        items().onComplete();
    }
}
