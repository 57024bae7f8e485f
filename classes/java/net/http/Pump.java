package java.net.http;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.Flow;
import java.util.function.Function;

/** Feeds a stream to a subscriber as fast as that asks, on a thread of its own, and closes the stream. */
final class Pump<T> implements Flow.Subscription, Runnable {
    private final InputStream in;
    private final Flow.Subscriber<? super T> subscriber;
    private final Function<ByteBuffer, T> wrapper;
    private long demand;
    private boolean isCancelled;
    private Exception failure;

    Pump(InputStream in, Flow.Subscriber<? super T> subscriber, Function<ByteBuffer, T> wrapper) {
        this.in = in;
        this.subscriber = subscriber;
        this.wrapper = wrapper;
    }

    void start() {
        subscriber.onSubscribe(this);
        Thread thread = new Thread(this, "HttpClient");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public synchronized void request(long count) {
        if (count <= 0) {
            fail(new IllegalArgumentException("non-positive subscription request"));
            return;
        }
        demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
        notifyAll();
    }

    synchronized void fail(Exception reason) {
        failure = reason;
        notifyAll();
    }

    @Override
    public void cancel() {
        synchronized (this) {
            isCancelled = true;
            notifyAll();
        }
        try {
            in.close();
        } catch (IOException unwanted) {
            // The subscriber has asked to hear no more.
        }
    }

    /** Reads one buffer ahead, so that the end is told even without demand. */
    @Override
    public void run() {
        try (in) {
            while (true) {
                byte[] bytes = new byte[StreamPublisher.BUFFER_SIZE];
                int count = in.read(bytes);
                if (count < 0) {
                    break;
                }
                if (!awaitDemand()) {
                    return;
                }
                subscriber.onNext(wrapper.apply(ByteBuffer.wrap(bytes, 0, count)));
            }
        } catch (Throwable thrown) {
            if (isWanted()) {
                subscriber.onError(thrown);
            }
            return;
        }
        if (isWanted()) {
            subscriber.onComplete();
        }
    }

    private synchronized boolean isWanted() {
        return !isCancelled;
    }

    private synchronized boolean awaitDemand() throws Exception {
        while (demand == 0 && !isCancelled && failure == null) {
            wait();
        }
        if (failure != null) {
            throw failure;
        }
        demand--;
        return !isCancelled;
    }
}
