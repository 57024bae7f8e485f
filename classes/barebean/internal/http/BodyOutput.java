package barebean.internal.http;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** The body of one message, gathered into few writes. Closing it ends the body, and leaves the connection open. */
public final class BodyOutput extends OutputStream {
    private static final int CAPACITY = 512;
    /** Room before the data for a chunk's size: three digits and a line's end. */
    private static final int START = 5;
    /** Room after the data for a line's end and the last chunk. */
    private static final int TAIL = 7;

    private final OutputStream out;
    private final long length;
    private final byte[] buffer;
    private int held;
    private long written;
    private boolean closed;
    private boolean complete;

    /** {@code length} is a count of bytes, {@link MessageInput#CHUNKED} or {@link MessageInput#UNSTATED}. */
    public BodyOutput(OutputStream out, long length) {
        this.out = out;
        this.length = length;
        buffer = new byte[START + (length >= 0 && length < CAPACITY ? (int) length : CAPACITY) + TAIL];
    }

    /** Whether it was closed with all of its bytes sent. If not, the connection can carry no other message. */
    public boolean isComplete() {
        return complete;
    }

    @Override
    public void write(int value) throws IOException {
        admit(1);
        buffer[START + held++] = (byte) value;
        sendIfDue();
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        admit(count);
        if (length != MessageInput.CHUNKED && count >= CAPACITY) {
            send(false);
            transmit(bytes, offset, count);
            return;
        }
        while (count > 0) {
            int part = Math.min(count, CAPACITY - held);
            System.arraycopy(bytes, offset, buffer, START + held, part);
            held += part;
            offset += part;
            count -= part;
            sendIfDue();
        }
    }

    @Override
    public void flush() throws IOException {
        if (!closed) {
            send(false);
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        send(true);
        out.flush();
        if (written < length) {
            throw new IOException("insufficient data written");
        }
        complete = true;
    }

    private void admit(int count) throws IOException {
        if (closed) {
            throw new IOException("Stream is closed");
        }
        if (length >= 0 && count > length - written) {
            throw new IOException("too many bytes written");
        }
        written += count;
    }

    /** The last bytes of a stated length go at once, since the peer can act on them whether or not this is closed. */
    private void sendIfDue() throws IOException {
        if (held == CAPACITY || written == length) {
            send(false);
        }
    }

    private void send(boolean last) throws IOException {
        int start = START;
        int end = START + held;
        if (length == MessageInput.CHUNKED) {
            if (held > 0) {
                buffer[--start] = '\n';
                buffer[--start] = '\r';
                for (int size = held; size > 0; size >>= 4) {
                    buffer[--start] = (byte) "0123456789abcdef".charAt(size & 15);
                }
            }
            for (int i = held > 0 ? 0 : 2; i < (last ? TAIL : 2); i++) {
                buffer[end++] = (byte) "\r\n0\r\n\r\n".charAt(i);
            }
        }
        held = 0;
        if (end > start) {
            transmit(buffer, start, end - start);
        }
    }

    /** After a failed write, an unknown part is missing, so nothing more may follow: least of all the last chunk. */
    private void transmit(byte[] bytes, int offset, int count) throws IOException {
        try {
            out.write(bytes, offset, count);
        } catch (IOException e) {
            closed = true;
            throw e;
        }
    }
}
