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
    /** Null unless the input is a buffer. */
    private ByteBuffer source;
    private byte[] input;
    private int inputAt;
    private int inputEnd;
    private long bytesRead;
    private long bytesWritten;
    /** The strongest kind of flush since the last byte was taken. */
    private int flushed;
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
        if (!isLevel(level)) {
            throw new IllegalArgumentException();
        }
        this.raw = raw;
        this.level = level;
    }

    private static boolean isLevel(int value) {
        return value >= DEFAULT_COMPRESSION && value <= BEST_COMPRESSION;
    }

    public void setLevel(int value) {
        if (!isLevel(value)) {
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
        setDictionary(Span.copyOf(buffer));
        buffer.position(buffer.limit());
    }

    public void setDictionary(byte[] bytes) {
        setDictionary(bytes, 0, bytes.length);
    }

    public void setDictionary(byte[] bytes, int offset, int length) {
        CRC32.checkRange(bytes, offset, length);
        // A dictionary replaces the window, and with it any bytes that wait there.
        if (encoder().hasInput() || started) {
            throw new IllegalArgumentException();
        }
        encoder.preset(bytes, offset, length);
        sum(bytes, offset, length);
        hasDictionary = true;
    }

    private void sum(byte[] bytes, int offset, int length) {
        if (!raw) {
            adler.update(bytes, offset, length);
        }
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
        if (flush != NO_FLUSH && flush != SYNC_FLUSH && flush != FULL_FLUSH) {
            throw new IllegalArgumentException();
        }
        int done = 0;
        do {
            done += encoder().drain(target, offset + done, length - done);
        } while (done < length && produce(flush));
        bytesWritten += done;
        return done;
    }

    public int deflate(ByteBuffer target) {
        return deflate(target, NO_FLUSH);
    }

    public int deflate(ByteBuffer target, int flush) {
        for (int done = 0;;) {
            Span span = Span.writable(target);
            int count = span.commit(deflate(span.bytes, span.start, span.length, flush));
            done += count;
            if (!span.continuesAfter(count)) {
                return done;
            }
        }
    }

    /** Fills the block, as far as the input lasts. */
    private void takeInput() {
        if (inputAt < inputEnd) {
            inputAt += take(input, inputAt, inputEnd - inputAt);
        }
        for (int count = 1; count > 0 && source != null && source.hasRemaining();) {
            Span span = new Span(source);
            count = take(span.bytes, span.start, span.length);
            source.position(source.position() + count);
        }
    }

    private int take(byte[] bytes, int offset, int length) {
        int count = encoder.take(bytes, offset, length);
        sum(bytes, offset, count);
        bytesRead += count;
        flushed = NO_FLUSH;
        return count;
    }

    /** Returns whether there is new output. */
    private boolean produce(int flush) {
        if (!started && !raw) {
            started = true;
            putHeader();
            return true;
        }
        if (ended) {
            return false;
        }
        takeInput();
        boolean tookAll = source != null ? !source.hasRemaining() : inputAt == inputEnd;
        if (tookAll && !finishing && flush <= flushed) {
            return false;
        }
        ended = finishing && tookAll;
        encoder.writeBlock(level != NO_COMPRESSION, ended);
        if (ended) {
            encoder.align();
            putChecksum();
        } else if (tookAll) {
            encoder.writeBlock(false, false);
            flushed = flush;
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
        encoder();
        return (int) adler.getValue();
    }

    public long getBytesRead() {
        encoder();
        return bytesRead;
    }

    public long getBytesWritten() {
        encoder();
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
        flushed = NO_FLUSH;
        hasDictionary = started = finishing = ended = false;
    }

    public void end() {
        encoder = null;
    }
}
