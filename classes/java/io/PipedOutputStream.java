package java.io;

import java.util.Objects;

public class PipedOutputStream extends OutputStream {
    private PipedInputStream sink;

    public PipedOutputStream() {}

    public PipedOutputStream(PipedInputStream sink) throws IOException {
        connect(sink);
    }

    public synchronized void connect(PipedInputStream target) throws IOException {
        if (target.connected || sink != null) {
            throw new IOException("Already connected");
        }
        sink = target;
        target.connected = true;
    }

    final PipedInputStream sink() throws IOException {
        if (sink == null) {
            throw new IOException("Pipe not connected");
        }
        return sink;
    }

    /** Whether either end of a connected pipe is closed. */
    final boolean isClosed() {
        return sink != null && sink.isClosed();
    }

    @Override
    public void write(int value) throws IOException {
        sink().receive(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        PipedInputStream target = sink();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        target.receive(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        if (sink != null) {
            sink.end();
        }
    }
}
