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
    public synchronized void write(char[] units, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, units.length);
        for (int i = offset; i < offset + length; i++) {
            bytes.write(units[i] >> 8);
            bytes.write(units[i]);
        }
    }

    @Override
    public void flush() throws IOException {
        bytes.flush();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
