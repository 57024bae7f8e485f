package java.util.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** An entry with 64-bit sizes is refused. */
public class ZipInputStream extends InflaterInputStream {
    private final Charset charset;
    private final CRC32 crc = new CRC32();
    /** Null once its contents have been read. */
    private ZipEntry entry;
    private boolean hasDescriptor;
    private long storedLeft;

    public ZipInputStream(InputStream in) {
        this(in, StandardCharsets.UTF_8);
    }

    public ZipInputStream(InputStream in, Charset charset) {
        super(in, new Inflater(true));
        this.charset = Objects.requireNonNull(charset, "charset is null");
    }

    protected ZipEntry createZipEntry(String name) {
        return new ZipEntry(name);
    }

    public ZipEntry getNextEntry() throws IOException {
        closeEntry();
        int flags;
        try {
            if (readPlain(4) != ZipEntry.LOCAL_HEADER) {
                return null;
            }
            flags = readPlain(4) >>> 16;
        } catch (EOFException e) {
            return null;
        }
        if ((flags & ZipEntry.IS_ENCRYPTED) != 0) {
            throw new ZipException("encrypted ZIP entry not supported");
        }
        entry = readHeader(flags);
        storedLeft = entry.size;
        crc.reset();
        restart();
        return entry;
    }

    private ZipEntry readHeader(int flags) throws IOException {
        int method = readPlain(2);
        int time = readPlain(4);
        long[] sums = {readUnsigned(), readUnsigned(), readUnsigned()};
        int nameLength = readPlain(2);
        int extraLength = readPlain(2);
        Charset names = (flags & ZipEntry.IS_UTF_8) != 0 ? StandardCharsets.UTF_8 : charset;
        ZipEntry found = createZipEntry(new String(readBytes(nameLength), names));
        found.method = method;
        found.unpackTime(time);
        found.setExtra(extraLength == 0 ? null : readBytes(extraLength));
        hasDescriptor = (flags & ZipEntry.HAS_DESCRIPTOR) != 0;
        if (hasDescriptor && method != ZipEntry.DEFLATED) {
            throw new ZipException("only DEFLATED entries can have EXT descriptor");
        }
        if (sums[1] == ZipEntry.MOST_32_BITS || sums[2] == ZipEntry.MOST_32_BITS) {
            throw new ZipException("Barebean cannot read the ZIP64 entry " + found.name);
        }
        if (!hasDescriptor) {
            found.crc = sums[0];
            found.compressedSize = sums[1];
            found.size = sums[2];
        }
        return found;
    }

    private long readUnsigned() throws IOException {
        return readPlain(4) & ZipEntry.MOST_32_BITS;
    }

    private byte[] readBytes(int count) throws IOException {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) readPlain(1);
        }
        return bytes;
    }

    public void closeEntry() throws IOException {
        checkOpen();
        for (byte[] ignored = new byte[BUFFER_SIZE]; entry != null;) {
            read(ignored, 0, ignored.length);
        }
    }

    @Override
    public int available() throws IOException {
        checkOpen();
        return entry == null ? 0 : 1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0 || entry == null) {
            return length == 0 ? 0 : -1;
        }
        int count = switch (entry.method) {
            case ZipEntry.STORED -> readStored(bytes, offset, (int) Math.min(length, storedLeft));
            case ZipEntry.DEFLATED -> super.read(bytes, offset, length);
            default -> throw new ZipException("invalid compression method");
        };
        crc.update(bytes, offset, Math.max(count, 0));
        if (count < 0 || entry.method == ZipEntry.STORED && storedLeft == 0) {
            endEntry();
        }
        return count;
    }

    private int readStored(byte[] bytes, int offset, int length) throws IOException {
        try {
            for (int i = 0; i < length; i++) {
                bytes[offset + i] = (byte) readPlain(1);
            }
        } catch (EOFException e) {
            throw new ZipException("unexpected EOF");
        }
        storedLeft -= length;
        return length == 0 ? -1 : length;
    }

    private void endEntry() throws IOException {
        ZipEntry ended = entry;
        entry = null;
        if (ended.method == ZipEntry.STORED) {
            ended.confirm(ended.size, ended.compressedSize, crc.getValue());
            return;
        }
        if (hasDescriptor) {
            // The descriptor's signature is optional.
            long first = readUnsigned();
            ended.crc = first == ZipEntry.DESCRIPTOR ? readUnsigned() : first;
            ended.compressedSize = readUnsigned();
            ended.size = readUnsigned();
        }
        ended.confirm(inf.getBytesWritten(), inf.getBytesRead(), crc.getValue());
    }
}
