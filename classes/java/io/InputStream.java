package java.io;

import java.util.Arrays;
import java.util.Objects;

public abstract class InputStream implements Closeable {
    private static final int CHUNK = 128;

    public InputStream() {}

    public static InputStream nullInputStream() {
        return new NullInputStream();
    }

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int done = 0;
        try {
            for (int next; done < length && (next = read()) >= 0; done++) {
                bytes[offset + done] = (byte) next;
            }
        } catch (IOException e) {
            if (done == 0) {
                throw e;
            }
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        byte[] all = new byte[limit < CHUNK ? limit : CHUNK];
        int done = readUpTo(all, 0, all.length);
        while (done == all.length && done < limit) {
            all = Arrays.copyOf(all, done < limit / 2 ? 2 * done : limit);
            done += readUpTo(all, done, all.length - done);
        }
        return done == all.length ? all : Arrays.copyOf(all, done);
    }

    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return readUpTo(bytes, offset, length);
    }

    /** A subclass may build either readNBytes on the other, so neither calls the other. */
    private int readUpTo(byte[] bytes, int offset, int length) throws IOException {
        int done = 0;
        for (int count; done < length && (count = read(bytes, offset + done, length - done)) >= 0;) {
            done += count;
        }
        return done;
    }

    public long skip(long wanted) throws IOException {
        byte[] chunk = new byte[CHUNK];
        long done = 0;
        for (int count; done < wanted && (count = read(chunk, 0, (int) Math.min(wanted - done, CHUNK))) >= 0;) {
            done += count;
        }
        return done;
    }

    public void skipNBytes(long wanted) throws IOException {
        while (wanted > 0) {
            long skipped = skip(wanted);
            if (skipped < 0 || skipped > wanted) {
                throw new IOException("Unable to skip exactly");
            }
            if (skipped == 0 && read() < 0) {
                throw new EOFException();
            }
            wanted -= Math.max(skipped, 1);
        }
    }

    public int available() throws IOException {
        return 0;
    }

    @Override
    public void close() throws IOException {}

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }

    public long transferTo(OutputStream target) throws IOException {
        Objects.requireNonNull(target, "out");
        byte[] chunk = new byte[CHUNK];
        long done = 0;
        for (int count; (count = read(chunk, 0, CHUNK)) >= 0; done += count) {
            target.write(chunk, 0, count);
        }
        return done;
    }
}
