package java.io;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** The default buffer holds 64 chars, and grows as far as a mark needs. */
public class BufferedReader extends Reader {
    private static final int UNMARKED = -1;
    private static final int EXPIRED = -2;

    private final int guaranteedMark;
    private Reader in;
    private char[] buffer;
    private int position;
    private int count;
    private int mark = UNMARKED;
    private int markLimit;
    private boolean afterReturn;
    private boolean markAfterReturn;

    public BufferedReader(Reader in) {
        // Programs lean on a mark lasting as long as Java SE's default buffer, whatever limit they gave.
        this(in, 64, 8192);
    }

    public BufferedReader(Reader in, int size) {
        this(in, size, size);
    }

    private BufferedReader(Reader in, int size, int guaranteedMark) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.in = in;
        this.guaranteedMark = guaranteedMark;
        buffer = new char[size];
    }

    /** Makes a char available, passing over the line feed of a CRLF that ended the last line. */
    private boolean fill() throws IOException {
        checkOpen(in);
        while (position < count || refill()) {
            boolean skip = afterReturn && buffer[position] == '\n';
            afterReturn = false;
            if (!skip) {
                return true;
            }
            position++;
        }
        return false;
    }

    private boolean refill() throws IOException {
        if (mark >= 0 && position - mark >= Math.max(markLimit, guaranteedMark)) {
            mark = EXPIRED;
        }
        if (mark < 0) {
            position = 0;
        } else if (position == buffer.length) {
            buffer = Arrays.copyOfRange(buffer, mark, mark + (mark == 0 ? 2 * position : position));
            position -= mark;
            mark = 0;
        }
        count = position;
        int added;
        do {
            added = in.read(buffer, position, buffer.length - position);
        } while (added == 0);
        count += Math.max(added, 0);
        return added > 0;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return fill() ? buffer[position++] : -1;
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen(in);
            Objects.checkFromIndexSize(offset, length, chars.length);
            int done = 0;
            while (done < length && (done == 0 || in.ready()) && fill()) {
                int step = Math.min(length - done, count - position);
                System.arraycopy(buffer, position, chars, offset + done, step);
                position += step;
                done += step;
            }
            return done == 0 && length > 0 ? -1 : done;
        }
    }

    public String readLine() throws IOException {
        return readLine(false);
    }

    /** The flag says that the caller has itself read a carriage return just now. */
    final String readLine(boolean followsReturn) throws IOException {
        synchronized (lock) {
            afterReturn |= followsReturn;
            StringBuilder line = null;
            while (fill()) {
                int start = position;
                while (position < count && buffer[position] != '\n' && buffer[position] != '\r') {
                    position++;
                }
                line = (line == null ? new StringBuilder() : line).append(buffer, start, position - start);
                if (position < count) {
                    afterReturn = buffer[position++] == '\r';
                    break;
                }
            }
            return line == null ? null : line.toString();
        }
    }

    @Override
    public boolean ready() throws IOException {
        synchronized (lock) {
            checkOpen(in);
            if (afterReturn && (position < count || in.ready() && refill())) {
                position += buffer[position] == '\n' ? 1 : 0;
                afterReturn = false;
            }
            return position < count || in.ready();
        }
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        checkOpen(in);
        markLimit = limit;
        mark = position;
        markAfterReturn = afterReturn;
    }

    @Override
    public void reset() throws IOException {
        checkOpen(in);
        if (mark < 0) {
            throw new IOException(mark == EXPIRED ? "Mark invalid" : "Stream not marked");
        }
        position = mark;
        afterReturn = markAfterReturn;
    }

    @Override
    public void close() throws IOException {
        Reader source = in;
        in = null;
        if (source != null) {
            source.close();
        }
    }

    public Stream<String> lines() {
        return Stream.generate(this::nextLine).takeWhile(Objects::nonNull);
    }

    private String nextLine() {
        try {
            return readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
