package java.io;

import java.util.Arrays;
import java.util.Objects;

/** The default buffer holds 128 bytes, and grows as far as a mark needs. */
public class BufferedInputStream extends FilterInputStream {
    protected volatile byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;
    private final int guaranteedMark;

    public BufferedInputStream(InputStream in) {
        super(in);
        buf = new byte[128];
        // Programs lean on a mark lasting as long as Java SE's default buffer, whatever limit they gave.
        guaranteedMark = 8192;
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        buf = new byte[size];
        guaranteedMark = size;
    }

    private boolean fill() throws IOException {
        InputStream source = openSource();
        if (pos < count) {
            return true;
        }
        if (markpos >= 0 && pos - markpos >= Math.max(marklimit, guaranteedMark)) {
            markpos = -1;
        }
        if (markpos < 0) {
            pos = 0;
        } else if (pos == buf.length) {
            buf = Arrays.copyOfRange(buf, markpos, markpos + (markpos == 0 ? 2 * pos : pos));
            pos -= markpos;
            markpos = 0;
        }
        count = pos;
        count += Math.max(source.read(buf, pos, buf.length - pos), 0);
        return pos < count;
    }

    @Override
    public synchronized int read() throws IOException {
        return fill() ? buf[pos++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        InputStream source = openSource();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int done = 0;
        while (done < length && (done == 0 || source.available() > 0)) {
            int step = length - done;
            if (pos >= count && markpos < 0 && step >= buf.length) {
                step = source.read(bytes, offset + done, step);
            } else {
                step = fill() ? Math.min(step, count - pos) : 0;
                System.arraycopy(buf, pos, bytes, offset + done, step);
                pos += step;
            }
            if (step <= 0) {
                return done == 0 ? -1 : done;
            }
            done += step;
        }
        return done;
    }

    @Override
    public synchronized long skip(long wanted) throws IOException {
        InputStream source = openSource();
        if (wanted > 0 && pos >= count && markpos < 0) {
            return source.skip(wanted);
        }
        long done = 0;
        while (done < wanted && (done == 0 || source.available() > 0) && fill()) {
            int step = (int) Math.min(wanted - done, count - pos);
            pos += step;
            done += step;
        }
        return done;
    }

    @Override
    public synchronized int available() throws IOException {
        return (int) Math.min((long) openSource().available() + count - pos, Integer.MAX_VALUE);
    }

    @Override
    public synchronized void mark(int limit) {
        marklimit = limit;
        markpos = pos;
    }

    @Override
    public synchronized void reset() throws IOException {
        openSource();
        if (markpos < 0) {
            throw new IOException("Resetting to invalid mark");
        }
        pos = markpos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void close() throws IOException {
        closeSource();
    }
}
