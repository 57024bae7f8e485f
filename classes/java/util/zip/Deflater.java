package java.util.zip;

import java.nio.ByteBuffer;
import java.util.Objects;

/** Needs 9 KiB of heap. It packs less tightly than zlib, and all levels above zero are alike. */
public class Deflater {
    public static final int DEFLATED = 8;
    public static final int NO_COMPRESSION = 0;
    public static final int BEST_SPEED = 1;
    public static final int BEST_COMPRESSION = 9;
    public static final int DEFAULT_COMPRESSION = -1;
    public static final int DEFAULT_STRATEGY = 0;
    public static final int FILTERED = 1;
    public static final int HUFFMAN_ONLY = 2;
    public static final int NO_FLUSH = 0;
    public static final int SYNC_FLUSH = 2;
    public static final int FULL_FLUSH = 3;

    private final boolean raw;
    private final Adler32 adler = new Adler32();
    private BlockEncoder encoder = new BlockEncoder();
    private int level;
    /** Null unless the input is a buffer, which {@link #input} then shows only during a call. */
    private ByteBuffer source;
    private byte[] input;
    private int inputAt;
    private int inputEnd;
    private long bytesRead;
    private long bytesWritten;
    /** What bytesRead was at the last flush. */
    private long flushed = -1;
    private boolean hasDictionary;
    private boolean started;
    private boolean finishing;
    private boolean ended;

    public Deflater() {
        this(DEFAULT_COMPRESSION);
    }

    public Deflater(int level) {
        this(level, false);
    }

    public Deflater(int level, boolean raw) {
        this.raw = raw;
        setLevel(level);
    }

    public void setLevel(int value) {
        if (value < DEFAULT_COMPRESSION || value > BEST_COMPRESSION) {
            throw new IllegalArgumentException("invalid compression level");
        }
        level = value;
    }

    /** The strategies are hints, and change nothing. */
    public void setStrategy(int strategy) {
        if (strategy < DEFAULT_STRATEGY || strategy > HUFFMAN_ONLY) {
            throw new IllegalArgumentException();
        }
    }

    public void setInput(byte[] bytes) {
        setInput(bytes, 0, bytes.length);
    }

    public void setInput(byte[] bytes, int offset, int length) {
        CRC32.checkRange(bytes, offset, length);
        inputEnd = offset + length;
        inputAt = offset;
        input = bytes;
        source = null;
    }

    public void setInput(ByteBuffer buffer) {
        inputAt = inputEnd;
        source = Objects.requireNonNull(buffer);
    }

    public void setDictionary(ByteBuffer buffer) {
        Span span = new Span(buffer);
        setDictionary(span.bytes, span.start, span.length);
        buffer.position(buffer.limit());
    }

    public void setDictionary(byte[] bytes) {
        setDictionary(bytes, 0, bytes.length);
    }

    public void setDictionary(byte[] bytes, int offset, int length) {
        adler.update(bytes, offset, length);
        encoder().preset(bytes, offset, length);
        hasDictionary = true;
    }

    private BlockEncoder encoder() {
        return Objects.requireNonNull(encoder, "Deflater has been closed");
    }

    public int deflate(byte[] target) {
        return deflate(target, 0, target.length);
    }

    public int deflate(byte[] target, int offset, int length) {
        return deflate(target, offset, length, NO_FLUSH);
    }

    public int deflate(byte[] target, int offset, int length, int flush) {
        CRC32.checkRange(target, offset, length);
        borrowSource();
        int done = 0;
        do {
            done += encoder().drain(target, offset + done, length - done);
        } while (done < length && produce(flush));
        returnSource();
        bytesWritten += done;
        return done;
    }

    public int deflate(ByteBuffer target) {
        return deflate(target, NO_FLUSH);
    }

    public int deflate(ByteBuffer target, int flush) {
        Span span = Span.writable(target);
        return span.commit(deflate(span.bytes, span.start, span.length, flush));
    }

    private void borrowSource() {
        if (source != null) {
            Span span = new Span(source);
            input = span.bytes;
            inputAt = span.start;
            inputEnd = span.start + span.length;
        }
    }

    private void returnSource() {
        if (source != null) {
            source.position(source.limit() - (inputEnd - inputAt));
            inputAt = inputEnd;
        }
    }

    /** Returns whether there is new output. */
    private boolean produce(int flush) {
        if (!started && !raw) {
            started = true;
            putHeader();
            return true;
        }
        if (inputAt < inputEnd && !ended) {
            int count = encoder.take(input, inputAt, inputEnd - inputAt);
            adler.update(input, inputAt, count);
            inputAt += count;
            bytesRead += count;
        }
        boolean flushing = flush != NO_FLUSH && flushed != bytesRead;
        if (ended || inputAt == inputEnd && !finishing && !flushing) {
            return false;
        }
        ended = finishing && inputAt == inputEnd;
        encoder.writeBlock(level != NO_COMPRESSION, ended);
        if (ended) {
            encoder.align();
            putChecksum();
        } else if (inputAt == inputEnd) {
            encoder.writeBlock(false, false);
            flushed = bytesRead;
            if (flush == FULL_FLUSH) {
                encoder.forgetHistory();
            }
        }
        return true;
    }

    private void putHeader() {
        int effort = level < 0 || level == 6 ? 2 : level < 2 ? 0 : level < 6 ? 1 : 3;
        int header = 0x7800 | effort << 6 | (hasDictionary ? 0x20 : 0);
        encoder.putBits(header >> 8, 8);
        encoder.putBits(header + 31 - header % 31 & 0xff, 8);
        if (hasDictionary) {
            putChecksum();
            adler.reset();
        }
    }

    private void putChecksum() {
        for (int shift = 24; shift >= 0 && !raw; shift -= 8) {
            encoder.putBits(getAdler() >> shift & 0xff, 8);
        }
    }

    public boolean needsInput() {
        return source != null ? !source.hasRemaining() : inputAt == inputEnd;
    }

    public void finish() {
        finishing = true;
    }

    public boolean finished() {
        return ended && (encoder == null || !encoder.hasOutput());
    }

    public int getAdler() {
        return (int) adler.getValue();
    }

    public long getBytesRead() {
        return bytesRead;
    }

    public long getBytesWritten() {
        return bytesWritten;
    }

    public int getTotalIn() {
        return (int) getBytesRead();
    }

    public int getTotalOut() {
        return (int) getBytesWritten();
    }

    public void reset() {
        encoder();
        end();
        encoder = new BlockEncoder();
        adler.reset();
        source = null;
        inputAt = inputEnd;
        bytesRead = bytesWritten = 0;
        flushed = -1;
        hasDictionary = started = finishing = ended = false;
    }

    public void end() {
        encoder = null;
    }
}
