package java.util.zip;

import java.io.IOException;
import java.io.InputStream;

public class GZIPInputStream extends InflaterInputStream {
    public static final int GZIP_MAGIC = 0x8b1f;

    private static final int HAS_HEADER_CRC = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    protected CRC32 crc = new CRC32();
    protected boolean eos;

    public GZIPInputStream(InputStream in) throws IOException {
        this(in, BUFFER_SIZE);
    }

    public GZIPInputStream(InputStream in, int size) throws IOException {
        super(in, new Inflater(true), size);
        readHeader();
    }

    private static void check(boolean condition, String complaint) throws ZipException {
        if (!condition) {
            throw new ZipException(complaint);
        }
    }

    private int headerField(int size) throws IOException {
        int value = 0;
        for (int i = 0; i < size; i++) {
            int next = readPlain(1);
            crc.update(next);
            value |= next << 8 * i;
        }
        return value;
    }

    private void readHeader() throws IOException {
        crc.reset();
        check(headerField(2) == GZIP_MAGIC, "Not in GZIP format");
        check(headerField(1) == 8, "Unsupported compression method");
        int flags = headerField(1);
        headerField(6);
        headerField((flags & HAS_EXTRA) != 0 ? headerField(2) : 0);
        for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0;) {
            texts -= headerField(1) == 0 ? 1 : 0;
        }
        check((flags & HAS_HEADER_CRC) == 0 || readPlain(2) == (crc.getValue() & 0xffff), "Corrupt GZIP header");
        crc.reset();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        while (!eos) {
            int count = super.read(bytes, offset, length);
            if (count >= 0) {
                crc.update(bytes, offset, count);
                return count;
            }
            check(readPlain(4) == (int) crc.getValue() && readPlain(4) == inf.getTotalOut(), "Corrupt GZIP trailer");
            eos = !nextMember();
        }
        return -1;
    }

    /** What follows a member and is no header is ignored, as gzip does. */
    private boolean nextMember() throws IOException {
        if (inf.needsInput() && in.available() <= 0) {
            return false;
        }
        try {
            readHeader();
        } catch (IOException e) {
            return false;
        }
        restart();
        return true;
    }
}
