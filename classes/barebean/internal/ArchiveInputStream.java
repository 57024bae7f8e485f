package barebean.internal;

import java.io.InputStream;
import java.util.Objects;

/** Reads a file of the application's archive where it lies in flash. Positions are offsets in the archive. */
public final class ArchiveInputStream extends InputStream {
    private final int end;
    private int position;
    private int mark;

    private ArchiveInputStream(int start, int end) {
        position = start;
        mark = start;
        this.end = end;
    }

    /** Null if the archive has no such file. The occurrence counts files of one name, from 0. */
    public static InputStream open(String path, int occurrence) {
        long range = locate(path, occurrence);
        return range < 0 ? null : new ArchiveInputStream((int) (range >> 32), (int) range);
    }

    /** A stream of its own over the next bytes, which must be there. */
    InputStream slice(int count) {
        return new ArchiveInputStream(position, position + count);
    }

    public synchronized int read() {
        return position < end ? byteAt(position++) : -1;
    }

    public synchronized int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = Math.min(length, available());
        copy(position, bytes, offset, count);
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    public synchronized byte[] readAllBytes() {
        byte[] bytes = new byte[available()];
        read(bytes, 0, bytes.length);
        return bytes;
    }

    public synchronized long skip(long count) {
        int skipped = count < 0 ? 0 : count < available() ? (int) count : available();
        position += skipped;
        return skipped;
    }

    public int available() {
        return end - position;
    }

    public boolean markSupported() {
        return true;
    }

    public synchronized void mark(int readLimit) {
        mark = position;
    }

    public synchronized void reset() {
        position = mark;
    }

    /** The file's start in the high half and its end in the low half, or -1. */
    static native long locate(String name, int occurrence) throws LinkageError;

    static native boolean hasFileUnder(String folder);

    /** The path without "." and "..". The two methods above take them too, for files from a folder. */
    static native String resolve(String path);

    static native int byteAt(int position);

    static native void copy(int position, byte[] bytes, int offset, int count);
}
