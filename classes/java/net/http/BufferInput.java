package java.net.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Flow;

/** Reads what a publisher sends, asking for one item at a time. An item is a ByteBuffer, or a list of them. */
final class BufferInput<T> extends InputStream implements Flow.Subscriber<T> {
    private final ArrayDeque<ByteBuffer> buffers = new ArrayDeque<>();
    private Flow.Subscription subscription;
    private boolean hasAsked;
    private boolean isComplete;
    private IOException failure;

    @Override
    public synchronized void onSubscribe(Flow.Subscription given) {
        if (subscription != null || failure != null) {
            given.cancel();
        } else {
            subscription = given;
            notifyAll();
        }
    }

    @Override
    public synchronized void onNext(T item) {
        for (Object buffer : item instanceof List<?> several ? several : List.of(item)) {
            buffers.add((ByteBuffer) buffer);
        }
        hasAsked = false;
        notifyAll();
    }

    @Override
    public synchronized void onError(Throwable thrown) {
        failure = thrown instanceof IOException usual ? usual : new IOException(thrown.getMessage(), thrown);
        notifyAll();
    }

    @Override
    public synchronized void onComplete() {
        isComplete = true;
        notifyAll();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = 0;
        // The publisher is called without this lock, since it may hold one of its own when it calls back.
        while (length > 0 && (count = take(bytes, offset, length)) == 0) {
            subscription.request(1);
        }
        return count;
    }

    /** Returns 0 if the publisher must be asked for more. */
    private synchronized int take(byte[] bytes, int offset, int length) throws IOException {
        while (true) {
            ByteBuffer buffer = buffers.peek();
            if (buffer != null && !buffer.hasRemaining()) {
                buffers.remove();
            } else if (buffer != null) {
                int count = Math.min(length, buffer.remaining());
                buffer.get(bytes, offset, count);
                return count;
            } else if (failure != null) {
                throw failure;
            } else if (isComplete) {
                return -1;
            } else if (subscription != null && !hasAsked) {
                hasAsked = true;
                return 0;
            } else {
                await();
            }
        }
    }

    private void await() throws InterruptedIOException {
        try {
            wait();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    @Override
    public void close() {
        Flow.Subscription open;
        synchronized (this) {
            open = isComplete || failure != null ? null : subscription;
            buffers.clear();
            onError(new IOException("closed"));
        }
        if (open != null) {
            open.cancel();
        }
    }
}
