package java.io;

import java.util.Objects;

/** Its characters pass through a pipe of bytes, two at a time. */
public class PipedReader extends Reader {
    final PipedInputStream bytes;

    public PipedReader() {
        this(1024);
    }

    public PipedReader(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Pipe size <= 0");
        }
        bytes = new PipedInputStream((int) Math.min(2L * size, Integer.MAX_VALUE - 1));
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
    public int read() throws IOException {
        return take();
    }

    /** A char's two bytes come and go under the pipe's lock, and its size is even, so they never part. */
    private int take() throws IOException {
        synchronized (bytes) {
            int high = bytes.read();
            return high < 0 ? -1 : high << 8 | bytes.read();
        }
    }

    @Override
    public int read(char[] units, int offset, int length) throws IOException {
        synchronized (bytes) {
            bytes.checkReadable();
            Objects.checkFromIndexSize(offset, length, units.length);
            int done = 0;
            for (int unit; done < length && (done == 0 || bytes.available() > 0) && (unit = take()) >= 0; done++) {
                units[offset + done] = (char) unit;
            }
            return done == 0 && length > 0 ? -1 : done;
        }
    }

    @Override
    public boolean ready() throws IOException {
        bytes.checkReadable();
        return bytes.available() > 0;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
