package barebean.internal.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;

/** A response's body, which gives up its connection as soon as it has no more use for it. */
final class ResponseInput extends InputStream {
    private final Call call;
    private final BodyInput body;
    private final byte[] one = new byte[1];
    /** Negative if the length was not stated. */
    private long left;
    private boolean isClosed;

    ResponseInput(Call call, BodyInput body, long length) {
        this.call = call;
        this.body = body;
        left = length;
    }

    @Override
    public int read() throws IOException {
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        try {
            int count = body.read(bytes, offset, length);
            left -= Math.max(count, 0);
            if (body.isFinished()) {
                call.finish();
            }
            return count;
        } catch (IOException failure) {
            if (!(failure instanceof InterruptedIOException)) {
                call.close();
            }
            throw failure;
        }
    }

    /** With a stated length, this takes no more heap than its result. A body too large is the server's fault. */
    @Override
    public byte[] readAllBytes() throws IOException {
        checkOpen();
        try {
            if (left < 0) {
                return super.readAllBytes();
            }
            byte[] all = new byte[(int) Math.min(left, Integer.MAX_VALUE)];
            readNBytes(all, 0, all.length);
            return all;
        } catch (OutOfMemoryError full) {
            // Some of it may have been read and lost.
            close();
            throw new IOException("the response's body does not fit the free heap; read it in parts");
        }
    }

    @Override
    public int available() throws IOException {
        checkOpen();
        return body.available();
    }

    @Override
    public void close() {
        isClosed = true;
        call.close();
    }

    private void checkOpen() throws IOException {
        if (isClosed) {
            throw new IOException("stream is closed");
        }
    }
}
