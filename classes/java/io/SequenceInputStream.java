package java.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Objects;

public class SequenceInputStream extends InputStream {
    private final Enumeration<? extends InputStream> rest;
    private InputStream current;

    public SequenceInputStream(Enumeration<? extends InputStream> streams) {
        rest = streams;
        current = next();
    }

    public SequenceInputStream(InputStream first, InputStream second) {
        this(Collections.enumeration(Arrays.asList(first, second)));
    }

    private InputStream next() {
        return rest.hasMoreElements() ? Objects.requireNonNull(rest.nextElement()) : null;
    }

    private void advance() throws IOException {
        current.close();
        current = next();
    }

    @Override
    public int available() throws IOException {
        return current == null ? 0 : current.available();
    }

    @Override
    public int read() throws IOException {
        int value = -1;
        while (current != null && (value = current.read()) < 0) {
            advance();
        }
        return value;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (current != null) {
            Objects.checkFromIndexSize(offset, length, bytes.length);
        }
        int count = -1;
        while (current != null && (count = length == 0 ? 0 : current.read(bytes, offset, length)) < 0) {
            advance();
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        IOException first = null;
        for (; current != null; current = next()) {
            try {
                current.close();
            } catch (IOException failure) {
                if (first == null) {
                    first = failure;
                } else if (failure != first) {
                    first.addSuppressed(failure);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
