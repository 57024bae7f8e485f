package java.net.http;

import barebean.internal.http.BodyOutput;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * How the client gets a request's body. The library's publishers override this with plain copying, so an image holds
 * Flow and buffers only if the program has a publisher of its own.
 */
interface Upload {
    default void writeBody(BodyOutput out) throws IOException, InterruptedException {
        BufferInput<ByteBuffer> in = new BufferInput<>();
        try (in) {
            ((HttpRequest.BodyPublisher) this).subscribe(in);
            StreamPublisher.copy(in, out);
        }
    }
}
