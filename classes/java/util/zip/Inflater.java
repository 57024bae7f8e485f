package java.util.zip;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** Decodes RFC 1950 and 1951. Its window grows with the output, up to what the header asks or 32 KiB. */
public class Inflater {
    private static final int HEADER = 0;
    private static final int DICTIONARY_ID = 1;
    private static final int DICTIONARY = 2;
    private static final int BLOCK = 3;
    private static final int STORED_LENGTH = 4;
    private static final int STORED = 5;
    private static final int TABLE_SIZES = 6;
    private static final int LENGTH_CODE = 7;
    private static final int LENGTHS = 8;
    private static final int SYMBOL = 9;
    private static final int DISTANCE = 10;
    private static final int COPY = 11;
    private static final int TRAILER = 12;
    private static final int DONE = 13;

    private static final String LENGTH_CODE_ORDER = "\20\21\22\0\10\7\11\6\12\5\13\4\14\3\15\2\16\1\17";
    private static final int END_OF_BLOCK = 256;

    private final boolean raw;
    private final Adler32 adler = new Adler32();
    private int state;
    /** What was wrong with the data, or null. Nothing after a fault can be trusted. */
    private String fault;
    private boolean lastBlock;

    /** Null unless the input is a buffer, which {@link #input} then shows only during a call. */
    private ByteBuffer source;
    private byte[] input;
    private int inputAt;
    private int inputEnd;
    /** Bits taken from the input and not yet used, which never run a whole byte ahead. */
    private long bits;
    private int bitCount;
    private long bytesRead;
    private long bytesWritten;

    private byte[] window;
    private int windowLimit;
    private int windowAt;
    private boolean windowFull;

    private HuffmanCode literals;
    private HuffmanCode distances;
    private byte[] lengths;
    private int literalCount;
    private int lengthCodeCount;
    /** A symbol whose extra bits have not arrived, or -1. */
    private int symbol;
    private int count;
    private int distance;

    public Inflater() {
        this(false);
    }

    public Inflater(boolean raw) {
        this.raw = raw;
        restart();
    }

    public void reset() {
        checkOpen();
        restart();
    }

    private void restart() {
        state = raw ? BLOCK : HEADER;
        fault = null;
        lastBlock = false;
        source = null;
        inputAt = inputEnd;
        bits = 0;
        bitCount = 0;
        bytesRead = 0;
        bytesWritten = 0;
        window = new byte[256];
        windowLimit = 32768;
        windowAt = 0;
        windowFull = false;
        symbol = -1;
        adler.reset();
    }

    public void end() {
        window = null;
        source = null;
        inputAt = inputEnd;
    }

    private void checkOpen() {
        if (window == null) {
            throw new NullPointerException("Inflater has been closed");
        }
    }

    public void setInput(byte[] bytes) {
        setInput(bytes, 0, bytes.length);
    }

    public void setInput(byte[] bytes, int offset, int length) {
        CRC32.checkRange(bytes, offset, length);
        source = null;
        input = bytes;
        inputAt = offset;
        inputEnd = offset + length;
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
        Adler32 id = new Adler32();
        id.update(bytes, offset, length);
        checkOpen();
        if (!raw && (state != DICTIONARY || (int) id.getValue() != count)) {
            throw new IllegalArgumentException();
        }
        for (int i = 0; i < length; i++) {
            remember(bytes[offset + i]);
        }
        state = raw ? state : BLOCK;
    }

    public int getRemaining() {
        return source != null ? source.remaining() : inputEnd - inputAt;
    }

    public boolean needsInput() {
        return source != null ? !source.hasRemaining() : inputAt == inputEnd;
    }

    public boolean needsDictionary() {
        return state == DICTIONARY;
    }

    public boolean finished() {
        return state == DONE;
    }

    public int getAdler() {
        checkOpen();
        return raw ? 0 : state == DICTIONARY ? count : (int) adler.getValue();
    }

    public int getTotalIn() {
        return (int) getBytesRead();
    }

    public long getBytesRead() {
        checkOpen();
        return bytesRead;
    }

    public int getTotalOut() {
        return (int) getBytesWritten();
    }

    public long getBytesWritten() {
        checkOpen();
        return bytesWritten;
    }

    public int inflate(byte[] bytes) throws DataFormatException {
        return inflate(bytes, 0, bytes.length);
    }

    public int inflate(byte[] bytes, int offset, int length) throws DataFormatException {
        CRC32.checkRange(bytes, offset, length);
        checkOpen();
        check(fault == null, fault);
        try {
            return source == null ? decode(bytes, offset, length) : decodeSource(bytes, offset, length);
        } catch (DataFormatException bad) {
            fault = bad.getMessage();
            throw bad;
        }
    }

    public int inflate(ByteBuffer buffer) throws DataFormatException {
        for (int done = 0;;) {
            Span span = Span.writable(buffer);
            int count = span.commit(inflate(span.bytes, span.start, span.length));
            done += count;
            if (!span.continuesAfter(count)) {
                return done;
            }
        }
    }

    private int decodeSource(byte[] bytes, int offset, int length) throws DataFormatException {
        int done = 0;
        boolean usedAll;
        do {
            Span span = new Span(source);
            input = span.bytes;
            inputAt = span.start;
            inputEnd = span.start + span.length;
            try {
                done += decode(bytes, offset + done, length - done);
            } finally {
                source.position(source.position() + inputAt - span.start);
                usedAll = inputAt == inputEnd;
                inputAt = inputEnd;
            }
        } while (usedAll && source.hasRemaining());
        return done;
    }

    private int decode(byte[] bytes, int offset, int length) throws DataFormatException {
        int done = 0;
        while (true) {
            int value;
            if (state == SYMBOL && hasSymbol(literals, "invalid literal/length code") && symbol < END_OF_BLOCK
                    && done < length) {
                value = symbol;
                symbol = -1;
            } else if (state == COPY && done < length) {
                value = window[windowAt - distance & window.length - 1];
                state = --count > 0 ? COPY : SYMBOL;
            } else if (state == STORED && done < length && has(8)) {
                value = take(8);
                state = --count > 0 ? STORED : BLOCK;
            } else if (advance()) {
                continue;
            } else {
                bytesWritten += done;
                return done;
            }
            bytes[offset + done++] = (byte) value;
            remember((byte) value);
            if (!raw) {
                adler.update(value);
            }
        }
    }

    private void remember(byte value) {
        if (windowAt == window.length) {
            windowFull = windowAt >= windowLimit;
            window = windowFull ? window : Arrays.copyOf(window, 2 * windowAt);
            windowAt = windowFull ? 0 : windowAt;
        }
        window[windowAt++] = value;
    }

    private boolean has(int wanted) {
        for (; bitCount < wanted && inputAt < inputEnd; bitCount += 8, bytesRead++) {
            bits |= (input[inputAt++] & 0xffL) << bitCount;
        }
        return bitCount >= wanted;
    }

    private int take(int wanted) {
        int value = (int) (bits & (1L << wanted) - 1);
        bits >>>= wanted;
        bitCount -= wanted;
        return value;
    }

    /** Decodes into the symbol field unless one waits there; false if the input ends first. */
    private boolean hasSymbol(HuffmanCode code, String complaint) throws DataFormatException {
        for (int length = 1, rank = 0, first = 0; symbol < 0; length++) {
            check(length <= HuffmanCode.LONGEST, complaint);
            if (bitCount < length && !has(length)) {
                return false;
            }
            rank = 2 * rank + ((int) bits >> length - 1 & 1);
            int many = code.counts[length];
            if (rank < many) {
                take(length);
                symbol = code.symbols[first + rank];
            }
            rank -= many;
            first += many;
        }
        return true;
    }

    private static void check(boolean condition, String complaint) throws DataFormatException {
        if (!condition) {
            throw new DataFormatException(complaint);
        }
    }

    /** Takes one step that produces no output; false if that needs more input or more room. */
    private boolean advance() throws DataFormatException {
        return switch (state) {
            case SYMBOL -> symbol >= END_OF_BLOCK && readLength();
            case DISTANCE -> hasSymbol(distances, "invalid distance code") && readDistance();
            case LENGTHS -> hasSymbol(literals, "invalid code lengths set") && readCodeLengths();
            case DICTIONARY, STORED, COPY, DONE -> false;
            default -> readFields();
        };
    }

    private boolean readLength() throws DataFormatException {
        int index = symbol - END_OF_BLOCK - 1;
        check(index <= 28, "invalid literal/length code");
        int extra = index < 8 || index == 28 ? 0 : index / 4 - 1;
        if (!has(extra)) {
            return false;
        }
        count = index == 28 ? 258 : 3 + (index < 8 ? index : (4 | index & 3) << extra) + take(extra);
        state = index < 0 ? BLOCK : DISTANCE;
        symbol = -1;
        return true;
    }

    private boolean readDistance() throws DataFormatException {
        check(symbol < 30, "invalid distance code");
        int extra = Math.max(symbol / 2 - 1, 0);
        if (!has(extra)) {
            return false;
        }
        distance = 1 + (symbol < 4 ? symbol : (2 | symbol & 1) << extra) + take(extra);
        check(distance <= (windowFull ? window.length : windowAt), "invalid distance too far back");
        state = COPY;
        symbol = -1;
        return true;
    }

    private boolean readCodeLengths() throws DataFormatException {
        int extra = symbol < 16 ? 0 : symbol == 18 ? 7 : symbol - 14;
        if (!has(extra)) {
            return false;
        }
        int end = count + (symbol < 16 ? 1 : symbol == 18 ? 11 : 3) + take(extra);
        check(end <= lengths.length && (symbol != 16 || count > 0), "invalid bit length repeat");
        Arrays.fill(lengths, count, end, (byte) (symbol < 16 ? symbol : symbol == 16 ? lengths[count - 1] : 0));
        count = end;
        symbol = -1;
        if (count == lengths.length) {
            check(lengths[END_OF_BLOCK] > 0, "invalid code -- missing end-of-block");
            buildCodes();
        }
        return true;
    }

    private void buildCodes() throws DataFormatException {
        literals = new HuffmanCode(lengths, 0, literalCount, "literal/lengths");
        distances = new HuffmanCode(lengths, literalCount, lengths.length - literalCount, "distances");
        lengths = null;
        state = SYMBOL;
    }

    /** The states that read a fixed number of bits. */
    private boolean readFields() throws DataFormatException {
        if (state == BLOCK && lastBlock) {
            take(bitCount);
            state = raw ? DONE : TRAILER;
            return true;
        }
        int width = state == HEADER ? 16 : state == TABLE_SIZES ? 14 : state == BLOCK || state == LENGTH_CODE ? 3 : 32;
        if (!has(width)) {
            return false;
        }
        int field = take(width);
        switch (state) {
            case HEADER -> {
                check((Integer.reverseBytes(field) >>> 16) % 31 == 0, "incorrect header check");
                check((field & 15) == 8, "unknown compression method");
                check((field & 0x80) == 0, "invalid window size");
                windowLimit = 256 << (field >> 4 & 7);
                state = (field & 0x2000) != 0 ? DICTIONARY_ID : BLOCK;
            }
            case DICTIONARY_ID -> {
                count = Integer.reverseBytes(field);
                state = DICTIONARY;
            }
            case BLOCK -> startBlock(field);
            case STORED_LENGTH -> {
                count = field & 0xffff;
                check(count == ~field >>> 16, "invalid stored block lengths");
                state = count > 0 ? STORED : BLOCK;
            }
            case TABLE_SIZES -> {
                check((field & 31) < 30 && (field >> 5 & 31) < 30, "too many length or distance symbols");
                literalCount = 257 + (field & 31);
                lengths = new byte[literalCount + 1 + (field >> 5 & 31)];
                lengthCodeCount = 4 + (field >> 10);
                count = 0;
                state = LENGTH_CODE;
            }
            case LENGTH_CODE -> {
                lengths[LENGTH_CODE_ORDER.charAt(count)] = (byte) field;
                if (++count == lengthCodeCount) {
                    literals = new HuffmanCode(lengths, 0, LENGTH_CODE_ORDER.length(), "code lengths");
                    count = 0;
                    state = LENGTHS;
                }
            }
            default -> {
                check(Integer.reverseBytes(field) == (int) adler.getValue(), "incorrect data check");
                state = DONE;
            }
        }
        return true;
    }

    private void startBlock(int field) throws DataFormatException {
        int type = field >> 1;
        lastBlock = (field & 1) != 0;
        check(type != 3, "invalid block type");
        state = type == 0 ? STORED_LENGTH : TABLE_SIZES;
        if (type == 0) {
            take(bitCount);
        } else if (type == 1) {
            literalCount = 288;
            lengths = new byte[literalCount + 32];
            for (int i = 0; i < lengths.length; i++) {
                lengths[i] = (byte) (i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : i < literalCount ? 8 : 5);
            }
            buildCodes();
        }
    }
}
