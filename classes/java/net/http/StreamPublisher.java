package java.net.http;

import barebean.internal.http.BodyOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.Flow;

/** A request's body that can be opened as a stream, once for each time that it is sent. */
abstract class StreamPublisher implements HttpRequest.BodyPublisher {
    static final int BUFFER_SIZE = 512;

    private final long length;

    StreamPublisher(long length) {
        this.length = length;
    }

    abstract InputStream open() throws IOException;

    @Override
    public long contentLength() {
        return length;
    }

    @Override
    public void writeBody(BodyOutput out) throws IOException {
        try (InputStream in = open()) {
            copy(in, out);
        }
    }

    /** Sends what it has whenever the source may keep it waiting. */
    static void copy(InputStream in, BodyOutput out) throws IOException {
        byte[] buffer = new byte[BUFFER_SIZE];
        for (int count; (count = in.read(buffer)) >= 0; ) {
            out.write(buffer, 0, count);
            if (in.available() == 0) {
                out.flush();
            }
        }
    }

    @Override
    public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
        InputStream in;
        try {
            in = open();
        } catch (IOException unopened) {
            subscriber.onSubscribe(new Pump<ByteBuffer>(InputStream.nullInputStream(), subscriber, null));
            subscriber.onError(unopened);
            return;
        }
        new Pump<ByteBuffer>(in, subscriber, buffer -> buffer).start();
    }
}
