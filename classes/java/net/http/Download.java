package java.net.http;

import barebean.internal.http.Call;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ExecutionException;

/**
 * How the client gives away a response's body. The library's subscribers override this with plain reading, so an image
 * holds Flow and futures only if the program has a subscriber of its own.
 */
interface Download<T> {
    /** The result may come before the body's end. Whoever reads on closes the stream. */
    default T readBody(Call call) throws IOException, InterruptedException {
        HttpResponse.BodySubscriber<T> subscriber = (HttpResponse.BodySubscriber<T>) this;
        Pump<List<ByteBuffer>> pump = new Pump<>(call.body, subscriber, List::of);
        pump.start();
        try {
            return subscriber.getBody().toCompletableFuture().get();
        } catch (ExecutionException failed) {
            pump.cancel();
            throw failed.getCause() instanceof IOException usual ? usual
                    : new IOException(failed.getCause().getMessage(), failed.getCause());
        } catch (InterruptedException abandoned) {
            pump.fail(new IOException("the request was abandoned"));
            throw abandoned;
        }
    }
}
