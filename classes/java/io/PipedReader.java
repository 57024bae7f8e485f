package java.io;

import java.util.Objects;

/** Its characters pass through a pipe of bytes, two at a time. */
public class PipedReader extends Reader {
    final PipedInputStream bytes;

    public PipedReader() {
        this(1024);
    }

    public PipedReader(int size) {
        bytes = new PipedInputStream(2 * size);
    }

    public PipedReader(PipedWriter source) throws IOException {
        this(source, 1024);
    }

    public PipedReader(PipedWriter source, int size) throws IOException {
        this(size);
        source.connect(this);
    }

    public void connect(PipedWriter source) throws IOException {
        source.connect(this);
    }

    @Override
    public synchronized int read(char[] units, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, units.length);
        int done = 0;
        for (int high; done < length && (done == 0 || ready()) && (high = bytes.read()) >= 0; done++) {
            units[offset + done] = (char) (high << 8 | bytes.read());
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    @Override
    public boolean ready() throws IOException {
        return bytes.available() > 1;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
