package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

public class CheckedInputStream extends FilterInputStream {
    private final Checksum checksum;

    public CheckedInputStream(InputStream in, Checksum checksum) {
        super(in);
        this.checksum = checksum;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        if (value >= 0) {
            checksum.update(value);
        }
        return value;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        checksum.update(bytes, offset, Math.max(count, 0));
        return count;
    }

    @Override
    public long skip(long wanted) throws IOException {
        long done = 0;
        while (done < wanted && read() >= 0) {
            done++;
        }
        return done;
    }

    public Checksum getChecksum() {
        return checksum;
    }
}
