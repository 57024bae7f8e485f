package java.util.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** An archive that would need 64-bit sizes or counts is refused. */
public class ZipOutputStream extends DeflaterOutputStream {
    public static final int STORED = ZipEntry.STORED;
    public static final int DEFLATED = ZipEntry.DEFLATED;

    private static final byte[] NOTHING = {};
    private static final int LOCAL_HEADER_SIZE = 30;
    private static final int DESCRIPTOR_SIZE = 16;

    private final Charset charset;
    private final CRC32 crc = new CRC32();
    private final Set<String> names = new HashSet<>();
    private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
    private byte[] comment = NOTHING;
    private int method = DEFLATED;
    private ZipEntry entry;
    private long entrySize;
    /** Where the current or the next entry's header starts. */
    private long position;
    private boolean finished;

    public ZipOutputStream(OutputStream out) {
        this(out, StandardCharsets.UTF_8);
    }

    public ZipOutputStream(OutputStream out, Charset charset) {
        super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true));
        this.charset = Objects.requireNonNull(charset, "charset is null");
    }

    public void setComment(String text) {
        byte[] bytes = encode(text);
        if (bytes.length > ZipEntry.MOST_16_BITS) {
            throw new IllegalArgumentException("ZIP file comment too long.");
        }
        comment = bytes;
    }

    public void setMethod(int value) {
        method = ZipEntry.checkMethod(value);
    }

    public void setLevel(int level) {
        def.setLevel(level);
    }

    private byte[] encode(String text) {
        return text == null ? NOTHING : text.getBytes(charset);
    }

    private static byte[] extraOf(ZipEntry entry) {
        return entry.extra == null ? NOTHING : entry.extra;
    }

    /** Writes little-endian numbers of one size. */
    private static void put(OutputStream target, int size, long... values) throws IOException {
        for (long value : values) {
            if (value >>> 8 * size != 0) {
                throw new ZipException("Barebean cannot write ZIP64, which " + value + " would need");
            }
            for (int i = 0; i < size; i++) {
                target.write((int) (value >> 8 * i));
            }
        }
    }

    /** What the local and the central header share. A deflated entry's sums follow its data, as a descriptor. */
    private void putHeader(OutputStream target, boolean withSums) throws IOException {
        int flags = (entry.method == DEFLATED ? ZipEntry.HAS_DESCRIPTOR : 0)
                | (charset == StandardCharsets.UTF_8 ? ZipEntry.IS_UTF_8 : 0);
        put(target, 2, version(), flags, entry.method);
        put(target, 4, entry.packedTime() & ZipEntry.MOST_32_BITS);
        put(target, 4, withSums ? new long[] {entry.crc, entry.compressedSize, entry.size} : new long[3]);
        put(target, 2, encode(entry.name).length, extraOf(entry).length);
    }

    private int version() {
        return entry.method == DEFLATED ? 20 : 10;
    }

    public void putNextEntry(ZipEntry next) throws IOException {
        closeEntry();
        next.time = next.time == -1 ? System.currentTimeMillis() : next.time;
        next.method = next.method == -1 ? method : next.method;
        if (next.method == STORED) {
            completeStored(next);
        } else {
            // What an entry from another archive was packed to says nothing about this one.
            next.compressedSize = -1;
        }
        if (!names.add(next.name)) {
            throw new ZipException("duplicate entry: " + next.name);
        }
        entry = next;
        entrySize = 0;
        put(out, 4, ZipEntry.LOCAL_HEADER);
        putHeader(out, next.method == STORED);
        out.write(encode(next.name));
        out.write(extraOf(next));
    }

    private static void completeStored(ZipEntry next) throws ZipException {
        next.size = next.size == -1 ? next.compressedSize : next.size;
        next.compressedSize = next.compressedSize == -1 ? next.size : next.compressedSize;
        if (next.size != next.compressedSize) {
            throw new ZipException("STORED entry where compressed != uncompressed size");
        }
        if (next.size == -1 || next.crc == -1) {
            throw new ZipException("STORED entry missing size, compressed size, or crc-32");
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        checkUnfinished();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            return;
        }
        if (entry == null) {
            throw new ZipException("no current ZIP entry");
        }
        if (entry.method == DEFLATED) {
            super.write(bytes, offset, length);
        } else if (entrySize + length > entry.size) {
            throw new ZipException("attempt to write past end of STORED entry");
        } else {
            out.write(bytes, offset, length);
        }
        entrySize += length;
        crc.update(bytes, offset, length);
    }

    private void checkUnfinished() throws IOException {
        if (finished) {
            throw new IOException("Stream closed");
        }
    }

    public void closeEntry() throws IOException {
        checkUnfinished();
        if (entry == null) {
            return;
        }
        if (entry.method == DEFLATED) {
            super.finish();
            entry.confirm(entrySize, def.getBytesWritten(), crc.getValue());
            put(out, 4, ZipEntry.DESCRIPTOR, entry.crc, entry.compressedSize, entry.size);
            def.reset();
        } else {
            entry.confirm(entrySize, entrySize, crc.getValue());
        }
        addToDirectory();
        crc.reset();
        entry = null;
    }

    private void addToDirectory() throws IOException {
        byte[] name = encode(entry.name);
        byte[] remark = encode(entry.comment);
        int remarkLength = Math.min(remark.length, ZipEntry.MOST_16_BITS);
        put(directory, 4, ZipEntry.CENTRAL_HEADER);
        put(directory, 2, version());
        putHeader(directory, true);
        put(directory, 2, remarkLength, 0, 0);
        put(directory, 4, 0, position);
        directory.write(name);
        directory.write(extraOf(entry));
        directory.write(remark, 0, remarkLength);
        position += LOCAL_HEADER_SIZE + name.length + extraOf(entry).length + entry.compressedSize
                + (entry.method == DEFLATED ? DESCRIPTOR_SIZE : 0);
    }

    @Override
    public void finish() throws IOException {
        if (finished) {
            return;
        }
        closeEntry();
        directory.writeTo(out);
        put(out, 4, ZipEntry.END_RECORD);
        put(out, 2, 0, 0, names.size(), names.size());
        put(out, 4, directory.size(), position);
        put(out, 2, comment.length);
        out.write(comment);
        finished = true;
    }
}
