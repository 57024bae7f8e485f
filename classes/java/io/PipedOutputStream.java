package java.io;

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

    @Override
    public void write(int value) throws IOException {
        if (sink == null) {
            throw new IOException("Pipe not connected");
        }
        sink.receive(value);
    }

    @Override
    public void close() throws IOException {
        if (sink != null) {
            sink.end();
        }
    }
}
