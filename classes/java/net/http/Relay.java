package java.net.http;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Flow;

/** A subscriber that passes everything on to another, and differs only in its result. */
abstract class Relay<T> implements HttpResponse.BodySubscriber<T> {
    private final Flow.Subscriber<? super List<ByteBuffer>> next;

    Relay(Flow.Subscriber<? super List<ByteBuffer>> next) {
        this.next = Objects.requireNonNull(next);
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        next.onSubscribe(subscription);
    }

    @Override
    public void onNext(List<ByteBuffer> item) {
        next.onNext(item);
    }

    @Override
    public void onError(Throwable failure) {
        next.onError(failure);
    }

    @Override
    public void onComplete() {
        next.onComplete();
    }
}
