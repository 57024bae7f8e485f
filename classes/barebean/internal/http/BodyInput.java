package barebean.internal.http;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Objects;

/**
 * The body of one message. It returns -1 only at the body's true end: after a fault, other than a time-out, every read
 * throws again. Closing it leaves the connection alone.
 */
public final class BodyInput extends InputStream {
    // What comes once the bytes that are left have been read.
    private static final int END = 0;
    private static final int CHUNK_SIZE = 1;
    private static final int CHUNK_END = 2;
    private static final int TRAILER = 3;

    private final MessageInput source;
    private final boolean endsWithConnection;
    private final byte[] one = new byte[1];
    private long left;
    private int next;
    private IOException failure;

    BodyInput(MessageInput source, long length) {
        this.source = source;
        endsWithConnection = length == MessageInput.UNSTATED;
        left = endsWithConnection ? Long.MAX_VALUE : Math.max(length, 0);
        next = length == MessageInput.CHUNKED ? CHUNK_SIZE : END;
        source.renewAllowance();
    }

    /** Whether all of the body has been taken from the connection. */
    public boolean isFinished() {
        return left == 0 && next == END;
    }

    @Override
    public int read() throws IOException {
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (failure != null) {
            throw failure;
        }
        try {
            return length == 0 ? 0 : readSome(bytes, offset, length);
        } catch (IOException e) {
            if (!(e instanceof InterruptedIOException)) {
                failure = e;
            }
            throw e;
        }
    }

    @Override
    public int available() throws IOException {
        return left == 0 ? 0 : (int) Math.min(left, source.available());
    }

    private int readSome(byte[] bytes, int offset, int length) throws IOException {
        while (left == 0) {
            if (next == END) {
                return -1;
            }
            take(source.readChunkLine());
        }
        int count = source.read(bytes, offset, (int) Math.min(length, left));
        if (count >= 0) {
            left -= count;
        } else if (endsWithConnection) {
            left = 0;
        } else {
            throw new EOFException("Premature EOF");
        }
        return count;
    }

    /** Acts on one of the lines around chunks. Extensions and trailers are passed over. */
    private void take(String line) throws IOException {
        if (next == CHUNK_SIZE) {
            int extension = line.indexOf(';');
            long size = Syntax.number((extension < 0 ? line : line.substring(0, extension)).trim(), 16);
            if (size < 0 || line.charAt(0) <= ' ') {
                throw new BadMessageException(400, "Bogus chunk size");
            }
            left = size;
            next = size == 0 ? TRAILER : CHUNK_END;
            source.renewAllowance();
        } else if (line.isEmpty()) {
            next = next == TRAILER ? END : CHUNK_SIZE;
        } else if (next == CHUNK_END) {
            throw new BadMessageException(400, "A chunk is longer than its size");
        } else if (!Syntax.isToken(line.substring(0, Math.max(line.indexOf(':'), 0)))) {
            throw new BadMessageException(400, "Invalid trailer");
        }
    }
}
