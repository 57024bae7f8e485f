package java.io;

import java.util.Objects;

public class PipedWriter extends Writer {
    private final PipedOutputStream bytes = new PipedOutputStream();

    public PipedWriter() {}

    public PipedWriter(PipedReader sink) throws IOException {
        connect(sink);
    }

    public void connect(PipedReader sink) throws IOException {
        bytes.connect(sink.bytes);
    }

    @Override
    public void write(int unit) throws IOException {
        put(unit);
    }

    private void put(int unit) throws IOException {
        bytes.write(new byte[] {(byte) (unit >> 8), (byte) unit});
    }

    @Override
    public synchronized void write(char[] units, int offset, int length) throws IOException {
        bytes.sink();
        Objects.checkFromIndexSize(offset, length, units.length);
        for (int i = 0; i < length; i++) {
            put(units[offset + i]);
        }
    }

    @Override
    public void flush() throws IOException {
        if (bytes.isClosed()) {
            throw new IOException("Pipe closed");
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
